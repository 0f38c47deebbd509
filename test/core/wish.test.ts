import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameOf } from '../../server/src/core/catalog/game';
import { judgeWish } from '../../server/src/core/catalog/wish';

const VERSIONS = ['3.4.3', '3.6.7', '5.0.0'];
const judge = (text, id = '5.0.0', character = undefined) => judgeWish(text, gameOf(id), character);
const failsIn = (text) => VERSIONS.filter((id) => judge(text, id));

function fixed(text, id = '5.0.0') {
  const { start, end, replacements } = judge(text, id);
  return text.slice(0, start) + replacements[0] + text.slice(end);
}

test('every artifact is granted by its name, with adjectives, and on its base item', () => {
  for (const id of VERSIONS) {
    for (const { name, baseItem } of gameOf(id).artifacts) {
      for (const wish of [
        name,
        `2 uncursed greased +3 ${name.toUpperCase()}`,
        `${baseItem} named ${name}`,
      ]) {
        assert.equal(judge(wish, id), undefined, wish);
      }
    }
  }
});

test('each version reads spaces, plurals, adjectives and base items in its own way', () => {
  for (const [wish, versions] of [
    ['Snicker-snee', ['3.4.3', '3.6.7']],
    ['Orc rist', VERSIONS],
    ['Master-Key of Thievery', VERSIONS],
    ['Valkyrie Mjollnir', []],
    ["Knight's Excalibur", ['3.4.3', '3.6.7']],
    ['Orbs of Fate', []],
    ['Longbow of Dianas', ['3.6.7', '5.0.0']],
    ['Staves of Aesculapius', ['3.4.3']],
    ['Eyes of the Aethiopica', VERSIONS],
    ['CLEAVERS', ['3.4.3']],
    ['wet Sunsword', ['3.4.3']],
    ['tempered Sunsword', ['3.4.3', '3.6.7']],
    ['a 2 Sting', VERSIONS],
    ['pair of lenses named Eyes of the Overworld', []],
    ['elvish dagger named sting', []],
    ['ESP amulet named Eye of the Aethiopica', ['3.4.3']],
    ['gray stone named Heart of Ahriman', VERSIONS],
    ['longsword named Demonbane', ['5.0.0']],
    ['Excalibur called Bob', []],
  ]) {
    assert.deepEqual(failsIn(wish), versions, wish);
  }
});

test('the fix leaves a wish that is granted, and keeps the remark', () => {
  for (const [wish, expected] of [
    [
      'blessed +2 Greyswandir (from the Castle wand)',
      'blessed +2 Grayswandir (from the Castle wand)',
    ],
    ['`blessed Mojo` - a lamp', '`blessed Mjollnir` - a lamp'],
    ['Express Card from a throne', 'Platinum Yendorian Express Card from a throne'],
    ['the Heart if Ahriman', 'the Heart of Ahriman'],
    ['blessed, greased +2 Frost Brand, at last', 'blessed greased +2 Frost Brand, at last'],
    ['blesed Magicbane', 'blessed Magicbane'],
    ['fixed Magicbane +2', 'fixed +2 Magicbane'],
    ['silver Grayswandir', 'Grayswandir'],
    ['long sword named Excalibr', 'Excalibur'],
    ['long sword called Excalibur', 'Excalibur'],
    ['Mjolnir named Bob', 'Mjollnir'],
    ['Giantbane', 'Giantslayer'],
  ]) {
    assert.equal(fixed(wish), expected);
    assert.equal(judge(expected), undefined);
  }
});

test('a fix is safe only if nothing else can be meant and no word is lost', () => {
  assert.equal(judge('PYEC').safe, true);
  assert.equal(judge('Ogre smasher').safe, true);
  for (const wish of ['Orb of Destiny', 'silver Grayswandir', 'dagger named Sting']) {
    assert.equal(judge(wish).safe, false, wish);
  }
});

test('quotes, emphasis, links and remarks are no part of the wish', () => {
  for (const wish of [
    '"blessed +2 Grayswandir"',
    '**Grayswandir**.',
    '[Grayswandir](https://example.org)',
    'Grayswandir from the lamp',
    'Grayswandir # not Greyswandir',
    'GDSM, then Grayswandir',
    'GDSM or Grayswandir',
    'I hoped to see Grayswandir by now',
  ]) {
    assert.deepEqual(failsIn(wish), [], wish);
  }
});

test('an ordinary item is left alone, right or misspelled', () => {
  const { items } = require('../../data/games/5.0.0/terms.json');
  const unique = gameOf('5.0.0').uniqueItems.flatMap(({ name, appearance }) => [name, appearance]);
  const ordinary = items.filter((item) => !unique.includes(item));
  const others = [
    '',
    'nothing',
    'blessed',
    'fire',
    'frost wand',
    'tsrugi',
    'sunesword',
    'wolfbane',
    'drow',
    'dog figurine named Stormy',
    'bag of holding named Mojo',
    'gauntlets of power for Mjolnir',
  ];
  for (const wish of [...ordinary, ...ordinary.map((item) => item.slice(0, -1)), ...others]) {
    if (!/Yendo/.test(wish)) assert.equal(judge(wish), undefined, wish);
  }
});

test("the hero's own quest artifact fails, and another role's does not", () => {
  const own = judge('blessed Orb of Fate', '5.0.0', { role: 'Valkyrie' });
  assert.match(own.message, /Valkyrie's own quest artifact/);
  assert.deepEqual([own.start, own.end, own.replacements], [8, 19, []]);
  assert.equal(judge('Orb of Fate', '5.0.0', { role: 'Wizard' }), undefined);
  assert.equal(judge('Orb of Fate', '5.0.0', { race: 'dwarf' }), undefined);
  assert.equal(judge('Mjollnir', '5.0.0', { role: 'Valkyrie' }), undefined);
});

test("another game's artifact and a unique item say what happens", () => {
  assert.match(judge('Bat from Hell').message, /has no "Bat from Hell"/);
  assert.match(judge('blessed Holy Spear of Light').message, /has no "Holy Spear of Light"/);
  assert.match(judge('Book of the Dead').message, /a blank spellbook/);
});

test("a variant's wishes are not judged by vanilla's rules", () => {
  assert.equal(judge('Greyswandir', 'slashem'), undefined);
});
