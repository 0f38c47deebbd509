import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { Source } from '../../server/src/disk/source';
import { scratchFolder } from '../protocol/files';
import { MENDED, POSIX, run, runInShell, SLIP, savedForms } from './run';

function fix(cwd: string, name: string) {
  return { ...run(['check', '--fix', name], { cwd }), bytes: fs.readFileSync(join(cwd, name)) };
}

const around = (line: string) => `Café\n\nÉtude: ${line}naïve ${line}é`;

for (const [form, bytes] of Object.entries(savedForms(around(SLIP)))) {
  test(`a fix in ${form} changes no other byte`, () => {
    const result = fix(scratchFolder({ 'a.md': bytes }), 'a.md');
    assert.deepEqual(result.bytes, savedForms(around(MENDED))[form]);
    assert.equal(result.stdout, 'Applied 2 fixes. No findings in 1 file.\n');
    assert.equal(result.status, 0);
  });
}

test('an edit between any stray bytes leaves them as they are', () => {
  const likely = fc.constantFrom(0x41, 0x80, 0x94, 0xbd, 0xbf, 0xc4, 0xe9, 0xed, 0xef, 0xf0);
  const strays = fc.array(likely).map((bytes) => Buffer.from(bytes));
  const join = (a: Buffer, word: string, b: Buffer) =>
    Buffer.concat([a, Buffer.from(word), b, Buffer.from(word), a]);
  const property = fc.property(strays, strays, (a, b) => {
    const source = new Source(join(a, 'x', b), 'plaintext');
    const edits = [...source.text.matchAll(/x/g)].map(({ index }) => ({
      start: index,
      end: index + 1,
      text: 'yé',
    }));
    assert.deepEqual(source.edited(edits).bytes, join(a, 'yé', b));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a fix that would move a stray byte is refused', () => {
  const source = new Source(Buffer.from('a # caf\xe9', 'latin1'), 'config');
  const move = { start: 0, end: source.text.length, text: `${source.text.slice(2)}\na` };
  assert.throws(() => source.edited([move]), /not UTF-8/);
});

test("a config's byte order mark is removed", () => {
  const { bytes } = fix(scratchFolder({ '.nethackrc': '\uFEFFOPTIONS=time\r\n' }), '.nethackrc');
  assert.equal(String(bytes), 'OPTIONS=time\r\n');
});

test('a doubtful fix is left, and reported where it now stands', () => {
  const line = (text: string) => `${text.trim()} Kni-Elf-Mal-Law\n`;
  const { bytes, stdout, status } = fix(scratchFolder({ 'a.md': line(SLIP) }), 'a.md');
  assert.equal(String(bytes), line(MENDED));
  assert.match(stdout, /^a\.md:1:5\d: .*\[impossible-character\]/);
  assert.equal(status, 1);
});

test('more slips than are ever listed are all fixed', () => {
  const { bytes } = fix(scratchFolder({ 'a.md': SLIP.repeat(12_000) }), 'a.md');
  assert.ok(String(bytes) === MENDED.repeat(12_000));
});

test('a file with nothing to fix is not written', () => {
  const cwd = scratchFolder({ 'a.md': MENDED });
  fs.utimesSync(join(cwd, 'a.md'), 1, 1);
  fix(cwd, 'a.md');
  assert.equal(fs.statSync(join(cwd, 'a.md')).mtimeMs, 1000);
});

test('standard input is fixed onto standard output', () => {
  const { stdout, stderr } = run(['check', '--fix', '-'], { input: SLIP });
  assert.equal(stdout, MENDED);
  assert.match(stderr, /^Applied 1 fix\./);
});

test('a symlink stays a symlink, and its target keeps its mode', POSIX, () => {
  const cwd = scratchFolder({ 'kept/notes': SLIP });
  fs.chmodSync(join(cwd, 'kept/notes'), 0o660);
  fs.symlinkSync('kept/notes', join(cwd, 'a.md'));
  assert.equal(String(fix(cwd, 'a.md').bytes), MENDED);
  assert.equal(fs.readlinkSync(join(cwd, 'a.md')), 'kept/notes');
  assert.equal(fs.statSync(join(cwd, 'a.md')).mode & 0o777, 0o660);
  assert.deepEqual(fs.readdirSync(join(cwd, 'kept')), ['notes']);
});

for (const [what, prepare, reason] of [
  ['a read-only file', 'chmod 444 a.md', /read-only/],
  ['a file with another hard link', 'ln a.md other', /hard links/],
  ['a file under a broken project file', 'echo { > .nethack-lsp.json', /project file/],
  ['a write that runs out of room', 'ulimit -f 1', /File too large/],
] as const) {
  test(`${what} is refused, and the file stays whole`, POSIX, () => {
    const text = SLIP + MENDED.repeat(100);
    const cwd = scratchFolder({ 'a.md': text });
    const { status, stdout, stderr } = runInShell(cwd, `${prepare}; cli check --fix a.md`);
    assert.match(stderr, new RegExp(`a\\.md: Not fixed\\. .*${reason.source}`));
    assert.match(stdout, /^a\.md:1:22: warning/);
    assert.equal(status, 2);
    assert.equal(fs.readFileSync(join(cwd, 'a.md'), 'utf8'), text);
    assert.ok(!fs.readdirSync(cwd).some((name) => name.endsWith('.tmp')));
  });
}
