import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { GAMES, gameOf } from '../../server/src/core/catalog/game';
import { findSlips, suggestNames } from '../../server/src/core/names/find';
import { itemNamesOf } from '../../server/src/core/names/spellings';
import { fixed, flagged, HEADING, open } from './notes-fixture';

const rows = (name) =>
  readFileSync(`${__dirname}/../cases/${name}.tsv`, 'utf8')
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
const corrected = (line, options?) => fixed(HEADING + line, options).slice(HEADING.length);

test('nearly every slip gets the intended name, and none gets another', () => {
  const missed = rows('misspellings').filter(([written, intended]) => {
    const line = `I got ${written} and kept it.`;
    const result = corrected(line);
    if (result !== line)
      assert.equal(result.toLowerCase(), `i got ${intended} and kept it.`.toLowerCase());
    return result === line;
  });
  assert.ok(missed.length <= rows('misspellings').length * 0.02, missed.join('\n'));
});

test('correct sentences that look like slips are left alone', () => {
  for (const [sentence, where] of rows('quiet')) {
    assert.deepEqual(flagged((where === 'notes' ? HEADING : '') + sentence), [], sentence);
  }
});

test('no real name of any game is corrected, whichever game is chosen', () => {
  for (const chosen of GAMES) {
    const games = GAMES.filter((game) => !game.optIn || game === chosen);
    const names = new Set(games.flatMap(({ id }) => itemNamesOf(gameOf(id))));
    const text = `${HEADING}${[...names].map((name) => `I got ${name} today.`).join('\n')}`;
    assert.deepEqual(flagged(text, { game: chosen.id, rules: { 'not-in-game': 'off' } }), []);
  }
});

test('one letter dropped from, doubled in or swapped within a long word is corrected', () => {
  const names = ['Grayswandir', 'Snickersnee', 'Staff of Aesculapius', 'Tsurugi of Muramasa'];
  const slips = [
    (name, at) => name.slice(0, at) + name.slice(at + 1),
    (name, at) => name.slice(0, at + 1) + name.slice(at),
    (name, at) => name.slice(0, at - 1) + name[at] + name[at - 1] + name.slice(at + 1),
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...names),
      fc.constantFrom(...slips),
      fc.integer({ min: 2, max: 6 }),
      (name, slip, fromEnd) => {
        const written = slip(name, name.length - fromEnd);
        assert.equal(corrected(`I got ${written} today.`), `I got ${name} today.`);
      },
    ),
    { seed: 1 },
  );
});

test('a fix keeps line ends, emphasis, plurals and possessives', () => {
  for (const [written, right] of [
    ['the Eye of\r\nAethiopica', 'the Eye of\r\nthe Aethiopica'],
    ['> the Eye\n> of Aethiopica', '> the Eye\n> of the Aethiopica'],
    ['**Eye** of Aethiopica', '**Eye** of the Aethiopica'],
    ['Eye of *Aethiopica*', 'Eye of the *Aethiopica*'],
    ['_Greyswandir_', '_Grayswandir_'],
    ['my **Magic** Bane', 'my **Magicbane**'],
    ['my Magic **Bane**', 'my **Magicbane**'],
    ["Excaliber's edge", "Excalibur's edge"],
    ['two Excalibers', 'two Excaliburs'],
    [
      '[Greyswandir](https://example.org/Greyswandir)',
      '[Grayswandir](https://example.org/Greyswandir)',
    ],
    ['|[a](http://b)|Mjolnir|', '|[a](http://b)|Mjollnir|'],
    [`${'字'.repeat(90)}Mjolnir`, `${'字'.repeat(90)}Mjollnir`],
    ['Mj\uFFFDllnir', 'Mjollnir'],
    ['Eye of the \uFFFDthiopica', 'Eye of the Aethiopica'],
    ['Mjolnir/Excaliber', 'Mjollnir/Excalibur'],
    ['Gnommish and ORKISH', 'Gnomish and ORCISH'],
  ]) {
    assert.equal(corrected(written), right);
  }
});

test('a name does not run over punctuation, a blank line or a list marker', () => {
  for (const text of [
    'my Magic, Bane',
    'my Magic\n\nBane',
    '- Magic\n- Bane',
    '* Sun\n* Sword',
    '## Staff of the\nAesculapius is a god',
  ]) {
    assert.deepEqual(flagged(HEADING + text), []);
  }
});

test('only a fix with one likely reading is safe', () => {
  const isSafe = (written) =>
    open(`${HEADING}I got ${written}.`).analysis.findings()[0].fixes[0].safe;
  for (const written of ['Grayswandr', 'Eye of Aethiopica', 'Magic Bane'])
    assert.ok(isSafe(written));
  for (const written of [
    'Orb of Faith',
    'Firebrand',
    'Stign',
    'dwarve',
    'the Amulet on Yendor',
    'a gem called Mjolnir',
  ])
    assert.ok(!isSafe(written));
});

test('inline code is skipped in Markdown, but not in a fence or in plain text', () => {
  const slip = ['misspelled-name: Mjolnir'];
  assert.deepEqual(flagged(`${HEADING}Type \`\`a \` Mjolnir\`\` or \`x\nMjolnir\`.`), []);
  assert.deepEqual(flagged(`${HEADING}\`a\` Mjolnir \`b\``), slip);
  assert.deepEqual(flagged(`${HEADING}A \` boulder\n\nMjolnir \``), slip);
  assert.deepEqual(flagged(`${HEADING}\`\`\`\n|.\`.| Mjolnir |.\`.|\n\`\`\`\n`), slip);
  assert.deepEqual(flagged(`${HEADING}\`Mjolnir\``, { kind: 'plaintext' }), slip);
});

test('a word still being typed is not a slip of the name that it begins', () => {
  assert.deepEqual(flagged(`${HEADING}I got Grayswand$0`), []);
  assert.deepEqual(flagged(`${HEADING}the Eye of the Aethiopi$0`), []);
  assert.deepEqual(flagged(`${HEADING}I got Grayswand $0`), ['misspelled-name: Grayswand']);
  assert.deepEqual(flagged(`${HEADING}I got Grayswandr$0`), ['misspelled-name: Grayswandr']);
});

test("a variant's names are corrected under that variant", () => {
  assert.equal(corrected('I got Theifbane.', { game: 'slashem' }), 'I got Thiefbane.');
  assert.equal(corrected('I got Theifbane.'), 'I got Theifbane.');
});

test("Slash'EM Extended's names count only where it is named", () => {
  assert.deepEqual(flagged(`${HEADING}In SLEX I found Strombringer.`), []);
  assert.equal(corrected('I found Strombringer.'), 'I found Stormbringer.');
});

test('short texts are searched, and get suggestions', () => {
  const game = gameOf('5.0.0');
  assert.deepEqual(
    findSlips('Vorpel Blade', game).map(({ name }) => name),
    ['Vorpal Blade'],
  );
  assert.deepEqual(suggestNames('the orb', game).slice(0, 2), ['Orb of Detection', 'Orb of Fate']);
  assert.deepEqual(suggestNames('qqqqqq', game), []);
});
