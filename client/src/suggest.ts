import { commands, type TextDocumentChangeEvent } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { ask, servedEditor } from './requests';

/**
 * VS Code opens no suggestion list in prose by itself, and an open one takes the Enter key. So this
 * opens one while the server invites it, and closes it as soon as the server stops.
 * Call the result with each change, once the server has been sent it.
 */
export function suggestUnasked(
  client: BaseLanguageClient,
): (sent: TextDocumentChangeEvent) => Promise<void> {
  let isOpen = false;

  return async (event) => {
    const { document, contentChanges } = event;
    const [change] = contentChanges;
    if (!change || servedEditor()?.document !== document) return;
    if (document.languageId === 'nethackrc') return;
    const isTyped = contentChanges.length === 1 && change.text.length === 1 && !event.reason;
    if (!isTyped && !isOpen) return;

    const { version } = document;
    // The editor's selection has not moved yet when this event comes.
    const { line, character } = document.positionAt(change.rangeOffset + change.text.length);
    const invites = await ask(client, 'nethack/invitesCompletion', {
      textDocument: { uri: document.uri.toString() },
      position: { line, character },
    });
    if (!invites && isOpen) {
      isOpen = false;
      await commands.executeCommand('hideSuggestWidget');
    } else if (invites && isTyped && document.version === version) {
      isOpen = true;
      await commands.executeCommand('editor.action.triggerSuggest', { auto: true });
    }
  };
}
