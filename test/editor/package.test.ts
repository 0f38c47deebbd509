import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { name, publisher, version } from '../../package.json';
import { ROOT, scratchFolder } from '../protocol/files';
import { install } from './code-server';
import { Editor } from './editor';

const vsix = join(ROOT, `${name}-${version}.vsix`);

test('the package is at most 1 MB', () => {
  assert.ok(statSync(vsix).size <= 1_000_000, `It has ${statSync(vsix).size} bytes.`);
});

test('the package works in a clean editor', (t) => useThePackage(t, { vsix }));

test('the package works as a web extension, and fetches only the games in use', async (t) => {
  const profile = scratchFolder();
  install(vsix, profile);
  const folder = join(profile, `extensions/${publisher}.${name}-${version}`);
  const fetched: string[] = [];
  const marketplace = createServer(async ({ url = '' }, response) => {
    const { pathname } = new URL(url, 'http://localhost');
    const content = await readFile(join(folder, pathname)).catch(() => undefined);
    fetched.push(pathname);
    const type = pathname.endsWith('.js') ? 'text/javascript' : 'text/plain; charset=utf-8';
    const headers = { 'Access-Control-Allow-Origin': '*', 'Content-Type': type };
    response.writeHead(content ? 200 : 404, headers).end(content);
  });
  await once(marketplace.listen(0, '127.0.0.1').unref(), 'listening');

  const webExtension = `http://localhost:${(marketplace.address() as AddressInfo).port}/`;
  await useThePackage(t, { webExtension });
  assert.ok(fetched.includes('/dist/worker.js'), `Only these were fetched: ${fetched}`);
  assert.ok(!fetched.includes('/dist/data/games/slex/facts.json'));
});

/** Uses each part that ships as a file of its own. */
async function useThePackage(t: TestContext, source: { vsix?: string; webExtension?: string }) {
  const files = {
    'run.md': '# EvilHack\n\nMagicbane, Grayswandr and Mjolnir.\n',
    '.nethackrc': 'OPTIONS=menucolors\nMENUCOLOR="Gr[ae]ysw"=cyan\nOPTIONS=race:hobbit\n',
  };
  const editor = await Editor.start(files, source);
  t.after(editor.close);

  await editor.open('run.md');
  await editor.expectUnderlines(2);
  await editor.hover('Magicbane', 'quarterstaff');
  await editor.fix('Grayswandr', 'Change to "Grayswandir"');
  await editor.expectUnderlines(1);
  await editor.fix('Mjolnir', 'in this project');
  await editor.expectUnderlines(0);
  const project = readFileSync(join(editor.folder, '.nethack-lsp.json'), 'utf8');
  assert.deepEqual(JSON.parse(project), { words: ['Mjolnir'] });

  await editor.open('.nethackrc');
  await editor.expectUnderlines(1);
  await editor.hover('ysw', 'Grayswandir');
}
