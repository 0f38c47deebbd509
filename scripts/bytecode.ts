import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { RECORD_VARIABLE } from '../server/src/bytecode';

const BIN = 'dist/nethack-lsp.js';
const EXAMPLES = 'test/examples';
/** Slips of every kind, which the examples lack. */
const SLIPS = 'test/cases/misspellings.tsv';

/**
 * Runs the command line and the server on the examples, which leaves the bytecode of a usual start.
 * Bytecode for every function would be no faster, and take 5 MB more memory.
 */
export async function recordBytecode(): Promise<void> {
  const env = { ...process.env, [RECORD_VARIABLE]: '1' };
  execFileSync(process.execPath, [BIN, 'check', '--exit-zero', EXAMPLES, SLIPS], { env });

  const path = `${EXAMPLES}/wizard-run.md`;
  const text = readFileSync(path, 'utf8');
  const textDocument = { uri: pathToFileURL(path).href, languageId: 'markdown', version: 1, text };
  const server = spawn(process.execPath, [BIN, '--stdio'], { env });
  const exited = once(server, 'exit');
  const client = createMessageConnection(server.stdout, server.stdin);
  client.onClose(() => client.dispose());
  client.listen();
  await client.sendRequest('initialize', { capabilities: {} });
  await client.sendNotification('initialized', {});
  await client.sendNotification('textDocument/didOpen', { textDocument });
  await client.sendRequest('textDocument/diagnostic', { textDocument });
  await client.sendRequest('textDocument/semanticTokens/full', { textDocument });
  await client.sendNotification('exit');
  await exited;
}
