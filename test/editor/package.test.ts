import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { name, publisher, version } from '../../package.json';
import { ROOT } from '../protocol/files';
import { Editor } from './editor';

const vsix = join(ROOT, `${name}-${version}.vsix`);

test('the package is at most 1 MB', () => {
  assert.ok(statSync(vsix).size <= 1_000_000, `It has ${statSync(vsix).size} bytes.`);
});

test('the package works in a clean editor', async (t) => {
  assert.deepEqual(await useThePackage(t, {}), []);
});

test('the package works as a web extension, with its server in a worker', async (t) => {
  const settings = { 'remote.extensionKind': { [`${publisher}.${name}`]: ['web'] } };
  const downloads = await useThePackage(t, settings);
  assert.ok(downloads.includes('worker.js'), `Only these were loaded: ${downloads}`);
  assert.ok(!downloads.includes('data/games/slex/facts.json'));
});

/** Uses each part that ships as a file of its own, and gives those that the browser loaded. */
async function useThePackage(t: TestContext, settings: Record<string, unknown>) {
  const files = {
    'run.md': '# EvilHack\n\nMagicbane, Grayswandr and Mjolnir.\n',
    '.nethackrc': 'OPTIONS=menucolors\nMENUCOLOR="Gr[ae]ysw"=cyan\nOPTIONS=race:hobbit\n',
  };
  const editor = await Editor.start(files, { vsix, settings });
  t.after(editor.close);
  const downloads: string[] = [];
  editor.page.context().on('request', (request) => {
    const file = /nethack-lsp[^/]*\/dist\/([^&]*)/.exec(decodeURIComponent(request.url()))?.[1];
    if (file) downloads.push(file);
  });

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
  return downloads;
}
