import {
  type CompletionItemProvider,
  CompletionTriggerKind,
  commands,
  type Disposable,
  languages,
  type TextDocument,
  type TextDocumentChangeEvent,
} from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { ask, servedEditor } from './requests';

/** The suggestion list in notes. */
export class Suggestions {
  private isOpen = false;
  /** The next request for items is for a list that this opened. */
  private isOpening = false;

  constructor(private readonly client: BaseLanguageClient) {}

  /**
   * VS Code asks the providers for `*`, its own for the document's words among them, only if those
   * for the language have nothing. So names join a list that the user asked for through this one.
   */
  offerBesideWords(): Disposable {
    let names: CompletionItemProvider | undefined;
    return languages.registerCompletionItemProvider('*', {
      provideCompletionItems: (document, position, token) => {
        if (document.languageId === 'nethackrc') return undefined;
        names = this.client.getFeature('textDocument/completion').getProvider(document);
        return names?.provideCompletionItems(document, position, token, {
          triggerKind: CompletionTriggerKind.TriggerForIncompleteCompletions,
          triggerCharacter: undefined,
        });
      },
      resolveCompletionItem: (item, token) => names?.resolveCompletionItem?.(item, token),
    });
  }

  /** Whether the provider for the language answers this request, and so keeps the words out. */
  claims(document: TextDocument, trigger: CompletionTriggerKind): boolean {
    if (document.languageId === 'nethackrc' || trigger !== CompletionTriggerKind.Invoke)
      return true;
    const { isOpening } = this;
    this.isOpening = false;
    return isOpening;
  }

  /**
   * VS Code opens no list in prose by itself, and an open one takes the Enter key. So this opens
   * one while the server invites it, and closes it as soon as the server stops.
   * Call it with each change, once the server has been sent it.
   */
  async follow(event: TextDocumentChangeEvent): Promise<void> {
    const { document, contentChanges } = event;
    const [change] = contentChanges;
    if (!change || servedEditor()?.document !== document) return;
    if (document.languageId === 'nethackrc') return;
    const isTyped = contentChanges.length === 1 && change.text.length === 1 && !event.reason;
    if (!isTyped && !this.isOpen) return;

    const { version } = document;
    // The editor's selection has not moved yet when this event comes.
    const { line, character } = document.positionAt(change.rangeOffset + change.text.length);
    const invites = await ask(this.client, 'nethack/invitesCompletion', {
      textDocument: { uri: document.uri.toString() },
      position: { line, character },
    });
    if (!invites && this.isOpen) {
      this.isOpen = false;
      await commands.executeCommand('hideSuggestWidget');
    } else if (invites && isTyped && document.version === version) {
      this.isOpen = true;
      this.isOpening = true;
      await commands.executeCommand('editor.action.triggerSuggest', { auto: true });
    }
  }
}
