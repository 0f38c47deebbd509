import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import type { CodeAction, InitializeParams } from 'vscode-languageserver';
import { Client, type OpenFile } from './client';

/** A server for one test, which must end in good order after it. */
export async function connect(test: TestContext, params: Partial<InitializeParams> = {}) {
  const client = new Client();
  test.after(async () => assert.equal(await client.stop(), 0));
  await client.initialize(params);
  return client;
}

/** The code actions offered on the first place that holds `part`. */
export function actionsOn(file: OpenFile, part: string, only?: string[]) {
  const context = { diagnostics: [], only };
  return file.request<CodeAction[]>('codeAction', { range: file.rangeOf(part), context });
}

/** Does what an editor does when the user picks the action with this title. */
export async function pick(client: Client, file: OpenFile, part: string, title: string) {
  const actions = await actionsOn(file, part);
  const action = actions.find((each) => each.title === title);
  if (!action) throw new Error(`No "${title}" among: ${actions.map((each) => each.title)}.`);
  if (action.edit?.changes) file.apply(action.edit.changes[file.uri]);
  if (action.command) await client.request('workspace/executeCommand', action.command);
}

export function messages(client: Client) {
  return client.all<{ message: string }>('window/showMessage').map(({ message }) => message);
}
