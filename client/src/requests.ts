import { languages, type TextEditor, window } from 'vscode';
import type { BaseLanguageClient, TextDocumentPositionParams } from 'vscode-languageclient';
import type { ServerRequests } from '../../server/src/lsp/protocol';

export const SELECTOR = ['markdown', 'plaintext', 'nethackrc'].map((language) => ({ language }));

export function ask<Method extends keyof ServerRequests>(
  client: BaseLanguageClient,
  method: Method,
  params: Parameters<ServerRequests[Method]>[0],
): Promise<ReturnType<ServerRequests[Method]>> {
  return client.sendRequest(method, params);
}

/** The active editor, if the server knows its document. */
export function servedEditor(): TextEditor | undefined {
  const editor = window.activeTextEditor;
  return editor && languages.match(SELECTOR, editor.document) ? editor : undefined;
}

export function cursorOf({ document, selection }: TextEditor): TextDocumentPositionParams {
  const { line, character } = selection.active;
  return { textDocument: { uri: document.uri.toString() }, position: { line, character } };
}
