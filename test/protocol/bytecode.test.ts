import assert from 'node:assert/strict';
import { isAscii } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scriptOf } from '../../server/src/bytecode';
import { Client } from './client';
import { ROOT } from './files';

const BUNDLES = ['dist/server.js', 'dist/cli.js'];

test('the Node that ran the build takes its bytecode', () => {
  for (const bundle of BUNDLES) {
    assert.equal(scriptOf(join(ROOT, bundle)).cachedDataRejected, false, bundle);
  }
});

test('a Node that rejects the bytecode still runs the server', async () => {
  const client = new Client(['--no-opt', join(ROOT, 'dist/nethack-lsp.js'), '--stdio']);
  await client.initialize();
  const flagged = await client.open('/notes/run.md', 'NetHack: Grayswandr.').flagged();
  assert.deepEqual([flagged, await client.stop()], [['Grayswandr'], 0]);
});

test('the bundles are ASCII, as which they are read', () => {
  for (const bundle of BUNDLES) assert.ok(isAscii(readFileSync(join(ROOT, bundle))), bundle);
});
