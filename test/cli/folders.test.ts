import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../protocol/files';
import { POSIX, places, run, runInShell, SLIP } from './run';

function slipsIn(...names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, SLIP]));
}

function checkedIn(cwd: string, ...paths: string[]): string[] {
  return places(cwd, ...paths).map((place) => place.split(':')[0]);
}

test('a folder gives its notes and config files, hidden ones too, in order', () => {
  const cwd = scratchFolder({
    ...slipsIn('b.txt', 'a/RUN.MD', '.old/c.md', 'main.c', '.git/d.md', 'node_modules/e.md'),
    '.nethackrc': 'OPTIONS=race:hobbit\n',
  });
  assert.deepEqual(checkedIn(cwd, '.'), ['.nethackrc', '.old/c.md', 'a/RUN.MD', 'b.txt']);
});

test('.gitignore is followed at every level, and the nearer file wins', () => {
  const cwd = scratchFolder({
    '.gitignore': '\uFEFF*.txt\r\n/top.md\r\nout/\r\n',
    'a/.gitignore': '!kept.txt\n!out/\n',
    ...slipsIn('top.md', 'out/x.md', 'a/top.md', 'a/kept.txt', 'a/lost.txt', 'a/out/x.md'),
  });
  assert.deepEqual(checkedIn(cwd, '.'), ['a/kept.txt', 'a/out/x.md', 'a/top.md']);
});

test('rules from above apply up to the top of the repository', () => {
  const cwd = scratchFolder({
    '.gitignore': '*.md\n',
    'repo/.git/HEAD': '',
    'repo/.gitignore': 'notes/old.md\n',
    ...slipsIn('repo/notes/old.md', 'repo/notes/new.md'),
  });
  assert.deepEqual(checkedIn(join(cwd, 'repo/notes'), '.'), ['new.md']);
  assert.deepEqual(checkedIn(cwd, '.'), ['repo/notes/new.md']);
});

test('an ignored file or folder is checked when it is named', () => {
  const cwd = scratchFolder({
    '.git/HEAD': '',
    '.gitignore': 'out\na.md\n',
    ...slipsIn('a.md', 'out/b.md'),
  });
  assert.deepEqual(checkedIn(cwd, 'a.md', 'out'), ['a.md', 'out/b.md']);
});

test('a link to a file is followed, and a loop ends', POSIX, () => {
  const cwd = scratchFolder(slipsIn('notes/a.md', 'elsewhere/b.md'));
  symlinkSync('../elsewhere/b.md', join(cwd, 'notes/link.md'));
  symlinkSync('.', join(cwd, 'notes/loop'));
  symlinkSync('someone@host.1', join(cwd, 'notes/.#a.md'));
  assert.deepEqual(checkedIn(cwd, 'notes'), ['notes/a.md', 'notes/link.md']);
  assert.equal(run(['check', 'notes'], { cwd }).stderr, '');
});

test('a link out of the folder and a pipe are skipped, and said to be', POSIX, () => {
  const cwd = scratchFolder(slipsIn('notes/a.md', 'elsewhere/b.md'));
  symlinkSync('../elsewhere', join(cwd, 'notes/away'));
  const { status, stderr } = runInShell(cwd, 'mkfifo notes/pipe.md; cli check notes');
  assert.match(stderr, /notes\/away: Skipped.*\n.*notes\/pipe\.md: Skipped/);
  assert.equal(status, 1);
  assert.deepEqual(checkedIn(cwd, 'notes/away'), ['notes/away/b.md']);
});

test('a link that leads nowhere is an unreadable file', POSIX, () => {
  const cwd = scratchFolder(slipsIn('b.md'));
  symlinkSync('a.md', join(cwd, 'a.md'));
  const { status, stdout, stderr } = run(['check', '.'], { cwd });
  assert.match(stderr, /a\.md: Too many symbolic links/);
  assert.match(stdout, /^b\.md:1:22/);
  assert.equal(status, 2);
});
