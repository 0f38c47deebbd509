import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { MAX_LENGTH } from '../../server/src/core/document';
import { scratchFolder } from '../protocol/files';
import { MENDED, POSIX, places, run, runInShell, SLIP, savedForms } from './run';

test('JSON gives positions from 1 in UTF-16 units, and the edits of each fix', () => {
  const cwd = scratchFolder({ 'run.md': '# NetHack\n\n🗡 Grayswandr!\n' });
  const { status, stdout } = run(['check', 'run.md', '--format', 'json'], { cwd });
  const [{ message, fixes, ...finding }] = JSON.parse(stdout);
  const range = { line: 3, column: 4, endLine: 3, endColumn: 14 };
  assert.deepEqual(finding, {
    file: 'run.md',
    ...range,
    severity: 'warning',
    rule: 'misspelled-name',
  });
  assert.match(message, /Grayswandir/);
  assert.deepEqual(fixes[0].edits, [{ ...range, text: 'Grayswandir' }]);
  assert.equal(status, 1);
});

test('a clean file gives an empty array and exit 0', () => {
  const result = run(['check', '--format=json', '-'], { input: MENDED });
  assert.deepEqual(result, { status: 0, stdout: '[]\n', stderr: '' });
});

test('--exit-zero forgives findings, but not a missing file', () => {
  const cwd = scratchFolder({ 'run.md': SLIP });
  assert.equal(run(['check', '--exit-zero', 'run.md'], { cwd }).status, 0);
  assert.equal(run(['check', '--exit-zero', 'gone.md'], { cwd }).status, 2);
});

test('an unreadable file is named, and the others are still checked', () => {
  const cwd = scratchFolder({ 'run.md': SLIP });
  const { status, stdout, stderr } = run(['check', '--format=json', 'gone.md', 'run.md'], { cwd });
  assert.equal(stderr, 'nethack-lsp: gone.md: No such file or directory.\n');
  assert.equal(JSON.parse(stdout).length, 1);
  assert.equal(status, 2);
});

test('a named file of unknown kind is plain text, and is checked once', () => {
  const cwd = scratchFolder({ 'run.org': `\`${SLIP.trim()}\`` });
  assert.deepEqual(places(cwd, 'run.org', './run.org'), ['run.org:1:23 misspelled-name']);
});

test('standard input takes its kind and its project file from its name', () => {
  const cwd = scratchFolder({ 'a/.nethack-lsp.json': '{ "rules": { "bad-value": "info" } }' });
  const args = ['check', '-', '--stdin-filename', 'a/.nethackrc'];
  const { status, stdout } = run(args, { cwd, input: 'OPTIONS=race:hobbit\n' });
  assert.match(stdout, /^a\/\.nethackrc:1:14: info: /);
  assert.equal(status, 0);
});

for (const [form, bytes] of Object.entries(savedForms(`Café\n\nÉtude, naïve: ${SLIP}`))) {
  test(`notes saved as ${form} have their finding at the same place`, () => {
    assert.deepEqual(places(scratchFolder({ 'a.md': bytes }), 'a.md'), [
      'a.md:3:36 misspelled-name',
    ]);
  });
}

test("a config's byte order mark is an error, as in the game", () => {
  const cwd = scratchFolder({ '.nethackrc': '\uFEFFOPTIONS=time\n' });
  assert.match(run(['check', '.'], { cwd }).stdout, /^\.nethackrc:1:1: error: .*byte order mark/);
});

test('a config in UTF-16 gets one error that names the cause', () => {
  const cwd = scratchFolder({ '.nethackrc': savedForms('OPTIONS=time\n')['UTF-16LE'] });
  const { status, stdout } = run(['check', '.'], { cwd });
  assert.match(stdout, /^\.nethackrc:1:1: error: .*UTF-16[\s\S]*\n1 error in 1 file/);
  assert.equal(status, 1);
});

test('a binary file is checked, with a note that it is binary', () => {
  const cwd = scratchFolder({ save: Buffer.from(`\0\xff\n${SLIP}`, 'latin1') });
  const { stdout, stderr } = run(['check', 'save'], { cwd });
  assert.match(stdout, /^save:2:22: warning/);
  assert.match(stderr, /save: .*binary/);
});

test('a file or a stream over the limit gets one too-large finding', () => {
  const cwd = scratchFolder({ 'big.md': SLIP });
  truncateSync(join(cwd, 'big.md'), MAX_LENGTH + 1);
  assert.deepEqual(places(cwd, 'big.md'), ['big.md:1:1 too-large']);
  const { stdout } = run(['check', '-'], { input: Buffer.alloc(MAX_LENGTH + 1, SLIP) });
  assert.match(stdout, /^<stdin>:1:1: .*\[too-large\]\n\n1 /);
});

test('a slow pipe is read to its end, and one with no writer is refused', POSIX, () => {
  const cwd = scratchFolder({ 'run.md': SLIP });
  const slow = runInShell(cwd, '{ echo; sleep 0.3; cat run.md; } | cli check /dev/stdin');
  assert.match(slow.stdout, /^\/dev\/stdin:2:22: warning/);
  const idle = runInShell(cwd, 'mkfifo idle.md; cli check idle.md');
  assert.match(idle.stderr, /idle\.md: Nothing writes to this pipe/);
  assert.equal(idle.status, 2);
});

test('the nearest project file applies, a flag beats it, and a directive beats the flag', () => {
  const note = 'NetHack: I found Demonbane and Sword of Justice.\n';
  const cwd = scratchFolder({
    '.nethack-lsp.json': '{ "game": "slashem" }',
    'far/a.md': note,
    'near/.nethack-lsp.json': '{ "game": "3.6.7" }',
    'near/a.md': note,
    'own.md': `nethack: game=slashem\n${note}`,
  });
  assert.deepEqual(places(cwd, '.'), ['near/a.md:1:32 not-in-game']);
  assert.deepEqual(places(cwd, '--game', '3.4.3', 'far', 'own.md'), ['far/a.md:1:32 not-in-game']);
});

test('a broken project file is named once with its key, and the files are still checked', () => {
  const cwd = scratchFolder({ '.nethack-lsp.json': '{ "game": 3 }', 'a.md': SLIP, 'b/b.md': SLIP });
  const { status, stdout, stderr } = run(['check', '.'], { cwd });
  assert.match(stderr, /^nethack-lsp: \.nethack-lsp\.json: "game" must be [^\n]*\n$/);
  assert.match(stdout, /2 warnings in 2 files/);
  assert.equal(status, 2);
});

test('the examples show the Aethiopica finding among others', () => {
  const { stdout } = run(['check', resolve(__dirname, '../examples')]);
  assert.match(stdout, /wizard-run\.md:\d+:\d+: warning: .*Eye of the Aethiopica/);
  assert.match(stdout, /\.nethackrc:\d+:\d+: error: .*autopickup/);
});
