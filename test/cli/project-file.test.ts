import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseProjectFile, withAllowedWord } from '../../server/src/project/file';
import { parseSettings } from '../../server/src/project/schema';

test('a project file gives the settings that it names and no others', () => {
  const settings = { game: '3.6.7', words: ['Foo'], rules: { 'not-in-game': 'off' } };
  assert.deepEqual(parseProjectFile(JSON.stringify(settings)), { settings });
});

test('comments, trailing commas, a byte order mark and $schema are fine', () => {
  const text = '\uFEFF// Mine\r\n{ "$schema": "x.json", "notes": "always", }\r\n';
  assert.equal(parseProjectFile(text).settings?.notes, 'always');
  assert.deepEqual(parseProjectFile(''), { settings: {} });
});

for (const [text, message] of [
  ['{ "game": "3.6" }', /^"game" must be one of "auto", "3.4.3", .* not "3.6"\.$/],
  ['{ "gmae": "auto" }', /^Unknown key "gmae"\. The keys are .*"game"/],
  ['{ "__proto__": {} }', /^Unknown key "__proto__"/],
  ['{ "constructor": 1 }', /^Unknown key "constructor"/],
  ['{ "words": "Foo" }', /^"words" must be a list of strings, not "Foo"\.$/],
  ['{ "words": ["Foo", 3] }', /^"words.1" must be a string, not 3\.$/],
  ['{ "rules": { "typo": "off" } }', /^Unknown key "rules.typo"\. .*"misspelled-name"/],
  ['{ "rules": { "too-large": false } }', /^"rules.too-large" must be one of .*"off"/],
  ['{ "words": [], "words": [] }', /^The key "words" is given twice/],
  ['[]', /must be an object/],
  ['{\n"game": "auto"\n"words": [] }', /^Line 3 is not valid JSON: comma expected\.$/],
  ['['.repeat(100_000), /nested too deeply/],
] as const) {
  test(`${JSON.stringify(text.slice(0, 40))} gets a message that names the cause`, () => {
    assert.match(parseProjectFile(text).message ?? '', message);
    assert.equal(withAllowedWord(text, 'Foo').text, undefined);
  });
}

test("an editor's settings may be absent, or hold keys of the editor's own", () => {
  assert.deepEqual(parseSettings(null), { settings: {} });
  assert.deepEqual(parseSettings({ trace: {}, game: 'slex' }), { settings: { game: 'slex' } });
  assert.match(parseSettings({ notes: true }).message ?? '', /^"notes" must be one of/);
});

for (const [title, before, after] of [
  ['a new file', undefined, '{\n  "words": ["Foo"]\n}\n'],
  ['a file of comments', '// Mine', '// Mine\n{\n  "words": ["Foo"]\n}\n'],
  ['an empty object', '{}', '{"words": ["Foo"]}'],
  ['an empty list', '{ "words": [] }', '{ "words": ["Foo"] }'],
  ['a list on one line', '{ "words": ["A"] } // Mine', '{ "words": ["A", "Foo"] } // Mine'],
  ['a list that has it', '{ "words": ["Foo"] }', '{ "words": ["Foo"] }'],
  [
    'a list with a word on each line',
    '\uFEFF{\r\n\t"words": [\r\n\t\t"A",\r\n\t]\r\n}\r\n',
    '\uFEFF{\r\n\t"words": [\r\n\t\t"A",\r\n\t\t"Foo",\r\n\t]\r\n}\r\n',
  ],
  [
    'a file without a list',
    '{\n    // Mine\n    "game":"slex"\n}\n',
    '{\n    // Mine\n    "game":"slex",\n    "words": ["Foo"]\n}\n',
  ],
] as const) {
  test(`allowing a word in ${title} changes nothing else`, () => {
    assert.deepEqual(withAllowedWord(before, 'Foo'), { text: after });
  });
}
