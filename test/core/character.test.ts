import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choicesFor,
  conflictOf,
  describeCharacter,
  formatCode,
  nearestPossible,
  parseCode,
  parseDescription,
} from '../../server/src/core/catalog/character';
import { GAMES, gameOf } from '../../server/src/core/catalog/game';

const game = gameOf('5.0.0');
const VALKYRIE = { role: 'Valkyrie', race: 'dwarf', gender: 'female', alignment: 'lawful' };
const hero = (code) => parseCode(code, game);
const nearest = (code) => nearestPossible(hero(code), game).map((each) => formatCode(each, game));

test('a code is read in any case and order, whole or in part', () => {
  for (const code of ['Val-Dwa-Fem-Law', 'val-dwa-fem-law', 'LAW-Fem-Dwa-Val', 'Val Dwa Fem Law']) {
    assert.deepEqual(hero(code), VALKYRIE);
  }
  assert.deepEqual(hero('Val-Dwa'), { role: 'Valkyrie', race: 'dwarf' });
});

test('text with an unknown or repeated part is no code', () => {
  for (const text of ['', 'Val-', 'Val-Xyz', 'Val-Wiz', 'Val-Dwa-Fem-Law-Law', '__proto__']) {
    assert.equal(hero(text), undefined, text);
  }
});

test("every game's codes read back as they were written", () => {
  for (const each of GAMES.map(({ id }) => gameOf(id))) {
    const characters = [
      ...each.roles.map(({ name }) => ({ role: name, race: 'human' })),
      ...each.races.map(({ name }) => ({ role: 'Wizard', race: name })),
    ];
    for (const character of characters) {
      assert.deepEqual(parseCode(formatCode(character, each), each), character);
    }
  }
});

test('a description is read up to the end of its role', () => {
  assert.deepEqual(parseDescription('lawful female dwarven Valkyrie, who died', game), {
    character: VALKYRIE,
    length: 30,
  });
  assert.deepEqual(parseDescription('Chaotic elven\nPriestess', game)?.character, {
    role: 'Priest',
    race: 'elf',
    gender: 'female',
    alignment: 'chaotic',
  });
  const mage = parseDescription('chaotic droven Flame Mage.', gameOf('slashem'));
  assert.deepEqual(mage?.character, { role: 'Flame Mage', race: 'drow', alignment: 'chaotic' });
});

test('words that only begin like a description are none', () => {
  for (const text of ['lawful dwarves', 'neutral human Wizardry', 'a lawful human Knight']) {
    assert.equal(parseDescription(text, game), undefined, text);
  }
});

test('a character is described as the game does', () => {
  assert.equal(describeCharacter(VALKYRIE, game), 'lawful female dwarven Valkyrie');
  assert.equal(describeCharacter(hero('Cav-Gno-Fem-Neu'), game), 'neutral gnomish Cavewoman');
  assert.equal(describeCharacter(hero('Elf-Cha'), game), 'chaotic elf');
});

test('a conflict names the fewest parts that clash, and what would fit', () => {
  assert.equal(conflictOf(VALKYRIE, game), undefined);
  assert.equal(conflictOf({}, game), undefined);
  for (const [code, message] of [
    ['Val-Elf-Fem-Cha', 'A Valkyrie must be human or dwarven, not elven.'],
    ['Val-Mal', 'A Valkyrie must be female, not male.'],
    ['Arc-Dwa-Neu', 'A dwarf must be lawful, not neutral.'],
  ]) {
    assert.equal(conflictOf(hero(code), game), message);
  }
  assert.equal(conflictOf({ race: 'drow' }, game), 'NetHack 5.0.0 has no drow race.');
});

test('the nearest characters change the least, and keep the role if they can', () => {
  assert.deepEqual(nearest('Val-Dwa-Fem-Neu'), ['Val-Dwa-Fem-Law', 'Val-Hum-Fem-Neu']);
  assert.deepEqual(nearest('Kni-Orc').slice(0, 2), ['Kni-Hum', 'Bar-Orc']);
  assert.ok(nearest('Val-Elf-Fem-Cha').includes('Val-Hum-Fem-Law'));
});

test("a part's choices fit the other parts and ignore its own value", () => {
  assert.deepEqual(choicesFor('race', VALKYRIE, game), ['human', 'dwarf']);
  assert.deepEqual(choicesFor('role', { race: 'elf' }, game), ['Priest', 'Ranger', 'Wizard']);
  assert.deepEqual(choicesFor('gender', { race: 'yuki-onna' }, gameOf('dnethack')), ['female']);
});
