import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../../data/games';
import { scratchFolder } from '../protocol/files';
import { run } from './run';

function rows(...args: string[]) {
  return JSON.parse(run(['list', ...args, '--format', 'json']).stdout);
}

for (const [args, card] of [
  [['magicbane'], /^Magicbane.*athame/],
  [['the', 'Eye', 'of', 'the', 'Aethiopica'], /^(The )?Eye of the Aethiopica/],
  [['+2 Magicbane'], /\+2\b/],
  [['-1', 'Magicbane'], /-1\b/],
  [['Magicbane', '--game', 'EvilHack'], /quarterstaff/],
  [['dwarven'], /^dwarf/i],
  [['dwarves'], /^Dwarf/],
  [['dwarfs'], /^Dwarf/],
  [['the Candelabrum'], /^Candelabrum of Invocation/],
  [['Aethiopica'], /^The Eye of the Aethiopica/],
  [['Mirror of Merlin'], /^The Magic Mirror of Merlin/],
  [["Excalibur's"], /^Excalibur/],
  [['valkyrie'], /^Valkyrie/],
  [['elvish Priestess'], /^Elven Priestess · Pri-Elf-Fem/],
  [['undead slayer', '--game', 'slashem'], /^Undead Slayer/],
  [['Mjollnir', '--character', 'Valkyrie'], /yours to use · Val\n/],
  [['Mjollnir', '--character', 'dwarven Valkyrie'], /yours to use · Val-Dwa\n/],
  [['Mjollnir', '--character', 'Wiz chaotic'], /blasts you.* · Wiz-Cha\n/],
  [['crowning'], /^Crowning/],
  [['Val-Dwa-Fem-Law'], /^Lawful female dwarven Valkyrie/],
  [['Stormbringer', '--character', 'Val-Dwa-Fem-Law'], /blasts/i],
  [['Stormbringer', '--character', 'lawful female dwarven Valkyrie'], /blasts/i],
] as const) {
  test(`show ${args.join(' ')} prints its card`, () => {
    const { status, stdout } = run(['show', ...args]);
    assert.match(stdout, card);
    assert.equal(status, 0);
  });
}

test('a misspelled name gets the nearest ones, and exit 1', () => {
  const { status, stdout, stderr } = run(['show', 'Grayswander']);
  assert.match(stderr, /Unknown name "Grayswander"\. Did you mean "Grayswandir"/);
  assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
});

test("show and list follow the working folder's project file", () => {
  const cwd = scratchFolder({ '.nethack-lsp.json': '{ "game": "evilhack" }' });
  assert.match(run(['show', 'Magicbane'], { cwd }).stdout, /quarterstaff/);
  assert.match(run(['list', 'races', '--game=3.4.3'], { cwd }).stdout, /NetHack 3\.4\.3/);
});

test('mean damage is at +7 unless another enchantment is given', () => {
  const damage = (...args: string[]) =>
    rows('artifacts', '--game', '3.4.3', ...args).find(({ name }) => name === 'Excalibur')
      .meanDamage.small;
  assert.equal(damage(), 17);
  assert.equal(damage('--enchantment', '0'), 10);
  assert.ok(damage('--enchantment', '-1') < 10);
});

test('the table says whom a figure holds against', () => {
  assert.match(run(['list', 'artifacts']).stdout, /^Sting .* 10\/9; 20\/18 to orcs$/m);
});

test('a race has its alignments and maxima', () => {
  const { alignments, maxima } = rows('races').find(({ name }) => name === 'elf');
  assert.deepEqual(alignments, ['chaotic']);
  assert.deepEqual(maxima, { str: '18', int: 20, wis: 20, dex: 18, con: 16, cha: 18 });
});

for (const { id, title } of GAMES) {
  test(`the artifacts of ${title} print as a table`, () => {
    const { stdout } = run(['list', 'artifacts', '--game', id]);
    assert.ok(stdout.split('\n')[0].includes(title));
    assert.match(stdout, /^Excalibur +long sword +lawful/m);
  });
}

for (const [args, message] of [
  [['show'], /Name what to show/],
  [['show', 'Sting', '--character', 'Kni-Elf-Mal-Law'], /impossible\. .* Try Kni-Hum-Mal-Law/],
  [['show', 'Sting', '--character', 'Bob'], /"Bob" is no character/],
  [['show', 'Sting', '--character', 'Knight Wizard'], /is no character/],
  [['list'], /artifacts, races/],
  [['list', 'monsters'], /artifacts, races/],
  [['list', 'artifacts', '--enchantment', '1.5'], /whole number/],
] as const) {
  test(`"${args.join(' ')}" is bad usage`, () => {
    const { status, stdout, stderr } = run([...args]);
    assert.match(stderr, message);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
  });
}
