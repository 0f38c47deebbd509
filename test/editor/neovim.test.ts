import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { ROOT, scratchFolder } from '../protocol/files';
import { requireProgram } from './programs';

/** Opens the file with the docs' snippet as the whole configuration, and runs `neovim.lua`. */
function seenIn(name: string, text: string) {
  const docs = readFileSync(join(ROOT, 'docs/editors.md'), 'utf8');
  const snippet = /```lua\n(.*?)```/s.exec(docs)?.[1] ?? '';
  const folder = scratchFolder({ 'init.lua': snippet, [name]: text });
  symlinkSync(join(ROOT, 'dist/nethack-lsp.js'), join(folder, 'nethack-lsp'));
  const args = ['--headless', '-n', '-i', 'NONE', '-u', 'init.lua', name];
  const output = execFileSync(
    requireProgram('nvim'),
    [...args, '-S', join(__dirname, 'neovim.lua')],
    {
      cwd: folder,
      env: { PATH: folder + delimiter + process.env.PATH, HOME: folder },
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: 240_000,
    },
  );
  return JSON.parse(output);
}

test('notes get a diagnostic, a hover and a completion', () => {
  const seen = seenIn('run.md', 'Magicbane\nThe Eye of Aethiopica.\nI want the Staff of Ae\n');
  assert.deepEqual(seen.rules, ['misspelled-name']);
  assert.match(seen.hover, /athame/);
  assert.equal(seen.completed, 'I want the Staff of Aesculapius');
});

test('a config file gets a diagnostic, a hover and a completion', () => {
  const seen = seenIn('.nethackrc', 'OPTIONS=time\nOPTIONS=colr\nOPTIONS=race:gn\n');
  assert.equal(seen.filetype, 'nethackrc');
  assert.deepEqual(seen.rules, ['unknown-option']);
  assert.match(seen.hover, /OPTIONS/);
  assert.equal(seen.completed, 'OPTIONS=race:gnome');
});
