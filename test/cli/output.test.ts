import assert from 'node:assert/strict';
import { test } from 'node:test';
import { version } from '../../package.json';
import { scratchFolder } from '../protocol/files';
import { POSIX, run, runInShell, SLIP } from './run';

/** The quoted line and the carets below it, without their margin. */
function excerpt(line: string): string[] {
  const { stdout } = run(['check', '-'], { input: `NetHack\n${line}\r\n` });
  return stdout
    .split('\n')
    .slice(1, 3)
    .map((row) => row.slice('  2 | '.length));
}

test('a finding shows its place, the line, carets and the fix, then a summary', () => {
  const cwd = scratchFolder({ 'run.md': 'NetHack\nI got Grayswandr.\n', 'work.md': 'Buy milk.\n' });
  const [first, ...rest] = run(['check', '.'], { cwd }).stdout.split('\n');
  assert.match(first, /^run\.md:2:7: warning: .*Grayswandir.* \[misspelled-name\]$/);
  assert.deepEqual(rest, [
    '  2 | I got Grayswandr.',
    '    |       ^^^^^^^^^^',
    '    = fix: Change to "Grayswandir"',
    '',
    '1 warning in 2 files. 1 can be fixed with --fix. ' +
      'Passed over 1 file (not about NetHack, or switched off).',
    '',
  ]);
});

for (const [what, before, shown, cells] of [
  ['tabs', '\ta\t', '    a    ', 9],
  ['wide characters', '日本 🐉 ', '日本 🐉 ', 8],
  ['combining marks', 'cafe\u0301 ', 'cafe\u0301 ', 5],
  ['control characters', '\x1b[2J\u202e ', '<U+001B>[2J<U+202E> ', 20],
] as const) {
  test(`the carets stand under the finding after ${what}`, () => {
    const carets = ' '.repeat(cells) + '^'.repeat(10);
    assert.deepEqual(excerpt(`${before}Grayswandr`), [`${shown}Grayswandr`, carets]);
  });
}

test('a long line is clipped around the finding', () => {
  const [text, carets] = excerpt(`${'on '.repeat(999)}Grayswandr${' on'.repeat(999)}`);
  assert.match(text, /^….{45}Grayswandr.{45}…$/);
  assert.equal(carets.indexOf('^'), text.indexOf('Grayswandr'));
});

test("a file's name cannot steer the terminal", POSIX, () => {
  const cwd = scratchFolder({ 'a\x1b[2J\n.md': SLIP });
  const { stdout, stderr } = run(['check', '.', 'gone\x9b'], { cwd });
  assert.ok(stdout.startsWith('a<U+001B>[2J<U+000A>.md:1:22:'));
  assert.match(stderr, /gone<U\+009B>/);
});

test('colour needs a terminal or FORCE_COLOR, and NO_COLOR beats both', () => {
  const hasColor = (env) => run(['check', '-'], { input: SLIP, env }).stdout.includes('\x1b[');
  assert.equal(hasColor({ CI: 'true' }), false);
  assert.equal(hasColor({ FORCE_COLOR: '1' }), true);
  assert.equal(hasColor({ FORCE_COLOR: '1', NO_COLOR: '1' }), false);
});

test('a closed pipe ends the run quietly', POSIX, () => {
  const cwd = scratchFolder({ 'a.md': SLIP.repeat(900), 'b.md': SLIP.repeat(900) });
  const { stdout, stderr } = runInShell(cwd, 'cli check . | head -n 1');
  assert.match(stdout, /^a\.md:1:22: [^\n]*\n$/);
  assert.equal(stderr, '');
});

test('a slow reader gets all of the output', POSIX, () => {
  const cwd = scratchFolder({ 'a.md': SLIP.repeat(900) });
  const { stdout } = runInShell(cwd, 'cli check --format json . | { sleep 1; cat; }');
  assert.equal(JSON.parse(stdout).length, 900);
});

test('output that cannot be written is an error', POSIX, () => {
  const cwd = scratchFolder({ 'a.md': SLIP.repeat(900) });
  const { status, stderr } = runInShell(cwd, 'ulimit -f 1; cli check a.md > report');
  assert.equal(stderr, 'nethack-lsp: Cannot write the output. File too large.\n');
  assert.equal(status, 2);
});

test('--help shows examples, and --version the version', () => {
  assert.match(run(['check', '--help']).stdout, /Examples\n {2}nethack-lsp check /);
  assert.deepEqual(run(['--version']), { status: 0, stdout: `${version}\n`, stderr: '' });
});

for (const [args, message] of [
  [[], /Usage/],
  [['constructor'], /Unknown command "constructor"/],
  [['check'], /Name a file or folder/],
  [['check', '--fxi', 'a.md'], /Unknown option "--fxi".*--fix/],
  [['check', '--fix=no', 'a.md'], /--fix takes no value/],
  [['check', '--game', '--fix', 'a.md'], /--game needs a value/],
  [['check', '--game', '3.6', 'a.md'], /--game must be one of auto, 3\.4\.3, .*not "3\.6"/],
  [['check', '--format', 'xml', 'a.md'], /--format must be one of text, json/],
] as const) {
  test(`"${args.join(' ')}" is bad usage`, () => {
    const { status, stdout, stderr } = run([...args]);
    assert.match(stderr, message);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
  });
}
