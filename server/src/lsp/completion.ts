import type {
  ClientCapabilities,
  CompletionClientCapabilities,
  CompletionItem,
  CompletionList,
  CompletionParams,
  MarkupContent,
} from 'vscode-languageserver';
import type { Completion } from '../core/analysis';
import { CompletionItemKind, CompletionTriggerKind } from './library';
import { markupOf } from './markup';
import type { OpenDocument } from './open-document';

/** After these, a config file has something to offer before any letter is typed. */
export const TRIGGER_CHARACTERS = ['=', ':', ',', '&', '!', '-', '/', '+'];

const KINDS: Record<Completion['kind'], CompletionItemKind> = {
  artifact: CompletionItemKind.Class,
  race: CompletionItemKind.EnumMember,
  character: CompletionItemKind.Constant,
  statement: CompletionItemKind.Keyword,
  option: CompletionItemKind.Property,
  value: CompletionItemKind.Value,
  color: CompletionItemKind.Color,
};

/** How many cards go with the list to a client that does not promise to ask for them. */
const INLINE_CARDS = 60;

/** Answers completion requests, and keeps the last list so that its items can be resolved. */
export class Completions {
  private listNumber = 0;
  private last: readonly Completion[] = [];
  private readonly abilities: CompletionClientCapabilities['completionItem'];
  private readonly isOwnClient: boolean;

  constructor(capabilities: ClientCapabilities) {
    this.isOwnClient = !!capabilities.experimental?.nethack;
    this.abilities = capabilities.textDocument?.completion?.completionItem;
  }

  list(document: OpenDocument, { position, context }: CompletionParams): CompletionList {
    const { analysis } = document;
    const offset = document.offsetAt(position);
    const isPunctuationInProse =
      context?.triggerKind === CompletionTriggerKind.TriggerCharacter &&
      document.kind !== 'config' &&
      !analysis.invitesCompletion?.(offset);
    const found = isPunctuationInProse ? [] : analysis.completions(offset);
    this.last = this.isOwnClient ? withShortForm(found, document.core.text) : found;
    this.listNumber++;
    const resolves = this.abilities?.resolveSupport?.properties.includes('documentation');
    const items = this.last.map(
      (completion, index): CompletionItem => ({
        label: completion.label,
        kind: KINDS[completion.kind],
        ...this.detailOf(completion),
        documentation: resolves || index >= INLINE_CARDS ? undefined : this.cardOf(completion),
        textEdit: document.textEditOf(completion),
        command: this.isOwnClient ? commandAfter(completion) : undefined,
        filterText: filterTextOf(completion, document.core.text.slice(completion.start, offset)),
        sortText: String(index).padStart(5, '0'),
        data: [this.listNumber, index],
      }),
    );
    // The core matches by words, initials and nicknames, which no client can narrow by itself.
    return { isIncomplete: items.length > 0, items };
  }

  resolve(item: CompletionItem): CompletionItem {
    const completion = item.data?.[0] === this.listNumber ? this.last[item.data[1]] : undefined;
    return completion ? { ...item, documentation: this.cardOf(completion) } : item;
  }

  private detailOf({ detail }: Completion): Partial<CompletionItem> {
    return this.abilities?.labelDetailsSupport
      ? { labelDetails: { description: detail } }
      : { detail };
  }

  private cardOf({ card }: Completion): MarkupContent | undefined {
    return card && markupOf(card(), this.abilities?.documentationFormat);
  }
}

/**
 * Under `acceptSuggestionOnEnter: smart`, Enter passes over an item that changes no text. So the
 * short form leads the list as it is typed, and Enter after `role:Val` ends the line.
 */
function withShortForm(list: readonly Completion[], source: string): readonly Completion[] {
  const whole = list.find(({ isAbbreviated }) => isAbbreviated);
  if (!whole) return list;
  const text = source.slice(whole.start, whole.end);
  return [{ ...whole, label: text, text, detail: `short for ${whole.label}` }, ...list];
}

/** An item that ends in a mark opens the next list, as typing the mark would. */
function commandAfter({ text }: Completion): CompletionItem['command'] {
  if (!TRIGGER_CHARACTERS.includes(text.slice(-1))) return undefined;
  return { title: 'Suggest', command: 'editor.action.triggerSuggest', arguments: [{ auto: true }] };
}

/** Editors drop an item whose filter text does not begin with what the item replaces. */
function filterTextOf({ text }: Completion, typed: string): string {
  const continues = text.toLowerCase().startsWith(typed.toLowerCase());
  return continues ? typed + text.slice(typed.length) : `${typed} ${text}`;
}
