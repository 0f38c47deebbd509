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
    this.last = isPunctuationInProse ? [] : analysis.completions(offset);
    this.listNumber++;
    const resolves = this.abilities?.resolveSupport?.properties.includes('documentation');
    const items = this.last.map(
      (completion, index): CompletionItem => ({
        label: completion.label,
        kind: KINDS[completion.kind],
        ...this.detailOf(completion),
        documentation: resolves || index >= INLINE_CARDS ? undefined : this.cardOf(completion),
        textEdit: document.textEditOf(completion),
        ...(this.isOwnClient && forVsCode(completion, document)),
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
 * An item that ends in a mark opens the next list. Under `acceptSuggestionOnEnter: smart`, Enter
 * passes over an item that changes no text: so after `role:Val` it ends the line, while Tab or a
 * click accepts the item, whose command types the rest.
 */
function forVsCode(completion: Completion, document: OpenDocument): Partial<CompletionItem> {
  const { start, end, text, isAbbreviated } = completion;
  if (isAbbreviated) {
    const typed = document.core.text.slice(start, end);
    const rest = { text: text.slice(typed.length) };
    return {
      textEdit: document.textEditOf({ start, end, text: typed }),
      command: { title: 'Finish the word', command: 'default:type', arguments: [rest] },
    };
  }
  if (!TRIGGER_CHARACTERS.includes(text.slice(-1))) return {};
  const command = 'editor.action.triggerSuggest';
  return { command: { title: 'Suggest', command, arguments: [{ auto: true }] } };
}

/** Editors drop an item whose filter text does not begin with what the item replaces. */
function filterTextOf({ text }: Completion, typed: string): string {
  const continues = text.toLowerCase().startsWith(typed.toLowerCase());
  return continues ? typed + text.slice(typed.length) : `${typed} ${text}`;
}
