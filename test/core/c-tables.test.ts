import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { readArtifacts } from '../../data/extract/artifacts';
import { numberOf, stringOf, symbolsOf, Unit } from '../../data/extract/c/unit';
import { Checkout } from '../../data/extract/checkout';
import { formatTables } from '../../data/extract/format';
import { isOffensive } from '../../data/extract/offensive';
import { SLASHEM } from '../../data/extract/sources/slashem';
import { NETHACK_343 } from '../../data/extract/sources/vanilla';
import { scratchFolder } from '../protocol/files';

const PET = 'struct pet { const char *name; long flags; int legs[2], cost; unsigned tame:1; };';
const pets = (rows) => new Unit(`${PET} struct pet pets[] = { ${rows} };`).table('pets', 'pet');

test('a row is matched to its struct by field name', () => {
  const [cat] = pets('{ "cat", (FURRY | PROUD), { 2, 2 }, 40L, 1 }');
  assert.equal(stringOf(cat.name), 'cat');
  assert.deepEqual(symbolsOf(cat.flags), ['FURRY', 'PROUD']);
  assert.equal(numberOf(cat.cost), 40);
  assert.equal(numberOf(cat.tame), 1);
});

test('a string keeps its commas, braces and escaped quotes, and may come in pieces', () => {
  const [row] = pets(String.raw`{ "P\'t, {the} " "\"dog\"", 0 }`);
  assert.equal(stringOf(row.name), 'P\'t, {the} "dog"');
});

test('a null pointer is an empty string, and a field that is left out is zero', () => {
  const [row] = pets('{ (const char *) 0 },');
  assert.deepEqual([stringOf(row.name), numberOf(row.cost)], ['', 0]);
});

test('sums and quotients are worked out as C does', () => {
  const costs = pets('{0,0,{0},(18+(52/5))}, {0,0,{0},-3}').map(({ cost }) => numberOf(cost));
  assert.deepEqual(costs, [28, -3]);
});

test('what the reader does not understand is an error, never a guess', () => {
  assert.throws(() => numberOf(pets('{0,0,{0},2*PRICE}')[0].cost), /"2\*PRICE" is not a number/);
  assert.throws(() => pets('{0,0,{0},1,1,1}'), /more values than struct pet has fields/);
  assert.throws(() => new Unit(PET).table('pets', 'pet'), /no table "pets"/);
});

test('an enumeration leaves out its aliases', () => {
  const unit = new Unit('enum kinds { CAT, FIRST_PET = CAT, DOG };');
  assert.deepEqual(unit.enumeration('kinds'), ['CAT', 'DOG']);
});

const needsCpp = { skip: spawnSync('cpp', ['--version']).status !== 0 && 'cpp is not installed' };

test('the preprocessor applies switches and macros, and keeps constants by name', needsCpp, () => {
  const root = scratchFolder({
    'src/pets.c': `#include "generated.h"
    #include <sys/types.h>
    #define CATS
    #define FURRY 0x04L
    #define PET(name) { name, FURRY }
    ${PET}
    struct pet pets[] = {
    #ifdef CATS
      PET("cat"), /* PET("lion"), */
    #else
      PET("dog"),
    #endif
    #if 0
      PET("pony"),
    #endif
    };`,
  });
  const rows = new Checkout(root).unit('pets').table('pets', 'pet');
  assert.deepEqual(
    rows.map(({ name, flags }) => [stringOf(name), ...symbolsOf(flags)]),
    [['cat', 'FURRY']],
  );
});

/** The artifact "Poker", a spear whose row goes on with `fields`, as it is written out. */
function poker(fields, source = NETHACK_343, code = '') {
  const unit = new Unit(`
    struct artifact { int otyp; char *name; long spfx, mtype; struct attack attk; };
    struct artifact artilist[] = { { 0, "" }, { SPEAR, "Poker", ${fields} } };\n${code}`);
  const objects = [{ constant: 'SPEAR', name: 'spear' }];
  const artifacts = readArtifacts(unit, source, objects, { roles: [], races: [] });
  return JSON.parse(formatTables({ rows: [...artifacts.values()] })).rows[0];
}

test('an attack of two zeroes is none if physical, and double damage if not', () => {
  assert.equal(poker('0, 0, {0,AD_PHYS,0,0}').attack, undefined);
  assert.deepEqual(poker('SPFX_ATTK, 0, {0,AD_FIRE,0,0}').attack, {
    type: 'fire',
    toHit: 0,
    damage: 0,
  });
});

test('an elemental attack that no flag switches on is left out', () => {
  assert.equal(poker('0, 0, {0,AD_FIRE,5,5}').attack, undefined);
});

test('a warning is of the targets where there are some', () => {
  assert.deepEqual(poker('SPFX_WARN, 0').wielded, ['warning']);
  assert.deepEqual(poker('SPFX_WARN|SPFX_DFLAG2, M2_ORC').wielded, ['warning of orcs']);
  assert.equal(poker('SPFX_WARN|SPFX_DCLAS, S_TROLL').wielded, undefined);
});

test('a target without words does not make the bonus look universal', () => {
  assert.equal(poker('SPFX_DCLAS, S_NEWT').targets, 'certain monsters');
  assert.equal(poker('SPFX_DFLAG2, M2_ORC|M2_ODD').targets, 'orcs and certain other monsters');
});

test('alignment and kind combine as the game combines them', () => {
  assert.equal(poker('SPFX_DALIGN, 0', SLASHEM).targets, 'cross-aligned');
  assert.equal(poker('SPFX_DALIGN|SPFX_DFLAG2, M2_ORC', SLASHEM).targets, 'cross-aligned orcs');
});

test('a base item that the code assigns is null', () => {
  assert.equal(poker('0', NETHACK_343, 'artilist[ART_POKER].otyp = pick();').baseItem, null);
  assert.equal(poker('0', NETHACK_343, 'if (artilist[ART_POKER].otyp == 1);').baseItem, 'spear');
});

test('numbers that the code overrules are not stated', () => {
  const source = { ...NETHACK_343, attackCode: ['bonus'] };
  const { attack, traits } = poker('0, 0, {0,AD_PHYS,5,5}', source, 'bonus(a)\n{ ART_POKER;\n}');
  assert.deepEqual([attack, traits], [undefined, ['physical attack with rules of its own']]);
});

test('the output has a row on each line, without false or empty fields', () => {
  const rows = [{ name: 'a', quest: false, traits: [], cost: 0 }, { baseItem: null }];
  assert.equal(
    formatTables({ rows }),
    '{\n"rows":[\n{"name":"a","cost":0},\n{"baseItem":null}\n]\n}\n',
  );
});

test('a listed word is offensive, however it is set', () => {
  const word = require('naughty-words').en.find((it) => /^[a-z]{7}$/.test(it));
  const capitalized = word[0].toUpperCase() + word.slice(1);
  for (const name of [`Sword of ${word}`, `Big${capitalized}`, [...word.toUpperCase()].join('.')]) {
    assert.ok(isOffensive(name));
  }
});

test('an innocent word that holds a rude one is not offensive', () => {
  for (const name of ['Scunthorpe', 'cockatrice', 'Assassin', 'bastard sword', 'Grape Taste']) {
    assert.equal(isOffensive(name), false, name);
  }
});
