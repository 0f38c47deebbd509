import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isOffensive } from '../../data/extract/offensive';
import { SOURCES } from '../../data/extract/sources';
import { GAMES } from '../../data/games';

const factsOf = (id) => GAMES.find((game) => game.id === id).loadFacts();
const termsOf = (id) => require(`../../data/games/${id}/terms.json`);
const row = (id, table, name) => factsOf(id)[table].find((it) => it.name === name);
const artifact = (id, name) => row(id, 'artifacts', name);
const names = (rows) => rows.map(({ name }) => name);

const SIZES = {
  '3.4.3': [33, 5, 13],
  '3.6.7': [33, 5, 13],
  '5.0.0': [33, 5, 13],
  slashem: [68, 10, 18],
  slex: [7281, 288, 174],
  dnethack: [328, 12, 20],
  evilhack: [64, 14, 16],
  unnethack: [39, 6, 14],
  xnethack: [36, 5, 13],
};

for (const { id } of GAMES) {
  test(`${id} has every row of its pinned source, once`, () => {
    const facts = factsOf(id);
    assert.deepEqual(facts.source, SOURCES.get(id).pin);
    const sizes = ['artifacts', 'races', 'roles'].map(
      (table) => new Set(names(facts[table])).size + (facts.leftOut?.[table] ?? 0),
    );
    assert.deepEqual(sizes, SIZES[id]);
    assert.equal(facts.uniqueItems.length, 4);
  });

  test(`${id} refers only to rows that it has`, () => {
    const { artifacts, races, roles, items } = factsOf(id);
    const within = (rows, references) => {
      const known = new Set(names(rows));
      assert.deepEqual(
        references.filter((name) => name && !known.has(name)),
        [],
      );
    };
    assert.deepEqual(
      names(artifacts.filter((it) => it.baseItem !== null && !items[it.baseItem])),
      [],
    );
    within(
      roles,
      artifacts.map(({ role }) => role),
    );
    within(
      artifacts,
      roles.map(({ questArtifact }) => questArtifact),
    );
    within(
      races,
      artifacts.map(({ race }) => race),
    );
    within(
      races,
      roles.flatMap(({ combinations = {} }) => Object.keys(combinations)),
    );
    within(
      races,
      races.flatMap(({ hostile = [], peaceful = [] }) => [...hostile, ...peaceful]),
    );
  });
}

test('a shared name has the facts of each game', () => {
  assert.equal(artifact('3.6.7', 'Demonbane').baseItem, 'long sword');
  assert.equal(artifact('5.0.0', 'Demonbane').baseItem, 'silver mace');
  assert.equal(artifact('evilhack', 'Magicbane').baseItem, 'quarterstaff');
  assert.equal(artifact('slashem', 'Sting').alignment, 'lawful');
  assert.equal(artifact('dnethack', 'Grayswandir').material, 'silver');
  assert.deepEqual(artifact('3.4.3', 'The Eyes of the Overworld').carried, ['magic resistance']);
  assert.equal(artifact('3.6.7', 'The Eyes of the Overworld').carried, undefined);
});

test('rows behind switches, wrapper macros and escapes are read, and disabled ones are not', () => {
  assert.ok(artifact('unnethack', 'Thiefbane'));
  assert.ok(artifact('dnethack', 'The Third Key of Chaos'));
  assert.ok(artifact('evilhack', "The Ring of P'hul"));
  assert.equal(artifact('evilhack', 'The Orb of Fate'), undefined);
  assert.equal(artifact('5.0.0', 'The Palantir of Westernesse'), undefined);
});

test('a base item has its full name, or is null if each game picks one', () => {
  assert.equal(artifact('dnethack', "The Marauder's Map").baseItem, 'scroll of magic mapping');
  assert.equal(artifact('evilhack', 'The One Ring').baseItem, 'lustrous ring');
  assert.equal(artifact('slex', 'Is Everywhere').baseItem, '0 candle');
  assert.equal(artifact('slex', 'Version Control').baseItem, null);
  assert.equal(factsOf('dnethack').artifacts.filter((it) => it.baseItem === null).length, 12);
});

test('a shuffled appearance is not stated', () => {
  assert.equal(factsOf('3.6.7').items['helm of brilliance'].appearance, undefined);
  assert.equal(factsOf('5.0.0').items['helm of brilliance'].appearance, 'crystal helmet');
});

test('a quest artifact belongs to its role even where its row names another', () => {
  const { role, quest } = artifact('unnethack', 'The Iron Ball of Liberation');
  assert.deepEqual([role, quest], ['Convict', true]);
});

test('a role is open only to races that share an alignment with it', () => {
  assert.deepEqual(row('5.0.0', 'roles', 'Valkyrie').combinations, {
    human: ['lawful', 'neutral'],
    dwarf: ['lawful'],
  });
  assert.equal(row('unnethack', 'roles', 'Convict').combinations.dwarf, undefined);
  assert.equal(row('slex', 'roles', 'Valkyrie').combinations, undefined);
});

test("a Convict's alignment overrules the race's in dNetHack and EvilHack", () => {
  for (const id of ['dnethack', 'evilhack']) {
    assert.deepEqual(row(id, 'roles', 'Convict').combinations.dwarf, ['chaotic']);
  }
});

test("strength is read on each game's own scale", () => {
  assert.equal(row('5.0.0', 'races', 'gnome').maxima.str, '18/50');
  assert.equal(row('slashem', 'races', 'lycanthrope').maxima.str, '19');
  assert.equal(row('dnethack', 'races', 'clockwork automaton').maxima.str, '18/**');
  assert.equal(row('dnethack', 'races', 'Half-dragon').maxima.str, '25');
  assert.equal(row('slex', 'races', 'albae').softCaps.str, '20');
});

test('a race has the intrinsics of its level table and of its monster', () => {
  assert.deepEqual(row('3.4.3', 'races', 'elf').intrinsics, [
    { level: 1, name: 'infravision' },
    { level: 4, name: 'sleep resistance' },
  ]);
  assert.deepEqual(row('slashem', 'races', 'drow').intrinsics, [
    { level: 4, name: 'sleep resistance' },
  ]);
});

test('slex has no offensive name, and keeps 95% of its rows', () => {
  const { artifacts, races, roles, items } = factsOf('slex');
  const kept = names([...artifacts, ...races, ...roles]);
  assert.equal([...kept, ...Object.keys(items)].filter(isOffensive).length, 0);
  for (const [index, rows] of [artifacts, races, roles].entries()) {
    assert.ok(rows.length >= 0.95 * SIZES.slex[index]);
  }
});

test('no name of vanilla counts as offensive', () => {
  for (const { id } of GAMES.filter(({ vanilla }) => vanilla)) {
    const { artifacts, races, roles, items } = factsOf(id);
    assert.deepEqual(
      [...names([...artifacts, ...races, ...roles]), ...Object.keys(items)].filter(isOffensive),
      [],
    );
  }
});

test('the terms hold monsters, items, appearances, ranks, gods, places and shopkeepers', () => {
  const { monsters, items, ranks, other } = termsOf('5.0.0');
  const lacking = (list, wanted) => wanted.filter((term) => !list.includes(term));
  assert.deepEqual(lacking(monsters, ['gnome lord', 'gnome lady']), []);
  assert.deepEqual(
    lacking(items, ['wand of opening', 'runed dagger', 'scroll labeled KIRJE', 'wakizashi']),
    [],
  );
  assert.deepEqual(ranks.slice(0, 2), ['Digger', 'Field Worker']);
  assert.ok(ranks.includes('Troglodyte'));
  assert.deepEqual(lacking(other, ['Athena', 'The Gnomish Mines', 'Izchak']), []);
  assert.ok(termsOf('dnethack').other.includes('Lolth'));
});
