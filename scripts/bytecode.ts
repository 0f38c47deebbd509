import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { RECORD_VARIABLE } from '../server/src/bytecode';

const BIN = 'dist/nethack-lsp.js';
const EXAMPLES = 'test/examples';

/**
 * Runs the command line and the server on the examples, which leaves the bytecode of a usual start.
 * Bytecode for every function would be no faster, and take 5 MB more memory.
 */
export async function recordBytecode(): Promise<void> {
  const env = { ...process.env, [RECORD_VARIABLE]: '1' };
  execFileSync(process.execPath, [BIN, 'check', '--exit-zero', EXAMPLES], { env });

  const path = `${EXAMPLES}/wizard-run.md`;
  const text = readFileSync(path, 'utf8');
  const textDocument = { uri: pathToFileURL(path).href, languageId: 'markdown', version: 1, text };
  const server = fork(BIN, ['--node-ipc'], { env, execArgv: [] });
  const send = (method: string, params: object, id?: number): boolean =>
    server.send({ jsonrpc: '2.0', id, method, params });
  send('initialize', { capabilities: {} }, 1);
  send('initialized', {});
  send('textDocument/didOpen', { textDocument });
  send('textDocument/diagnostic', { textDocument }, 2);
  server.on('message', ({ id }: { id?: number }) => id === 2 && send('exit', {}));
  await once(server, 'exit');
}
