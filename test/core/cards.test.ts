import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ITEM_NOTES } from '../../data/descriptions/artifacts';
import { VANILLA_RACES, VARIANT_RACES } from '../../data/descriptions/races';
import { NICKNAMES } from '../../data/nicknames';
import { parseCode } from '../../server/src/core/catalog/character';
import { entriesOf, entryOf } from '../../server/src/core/catalog/entry';
import { GAMES, gameOf } from '../../server/src/core/catalog/game';
import { artifactRows } from '../../server/src/core/catalog/listing';
import {
  cardOf,
  characterCard,
  summaryOf,
  TOPIC_WORDS,
  topicCard,
} from '../../server/src/core/hover/cards';
import { toPlainText } from '../../server/src/core/hover/render';
import { raceTable, weaponTable } from '../../server/src/core/hover/tables';

const VERSIONS = ['3.4.3', '3.6.7', '5.0.0'];

function view(id = '5.0.0', code = undefined, enchantment = undefined) {
  const game = gameOf(id);
  return { game, character: code && parseCode(code, game), enchantment };
}

const card = (name, ...rest) => toPlainText(cardOf(name, view(...rest)));
const opening = (...rest) =>
  card(...rest)
    .split('\n')
    .slice(0, 2)
    .join(' ');
const damage = (name, id, enchantment) =>
  artifactRows(gameOf(id), enchantment).find((row) => row.name.endsWith(name)).meanDamage;

test('an entry is found in any case, with or without "the", by adjective and by nickname', () => {
  const nameOf = (text) => entryOf(text, gameOf('5.0.0'))?.name;
  assert.deepEqual(['the orb of FATE', 'The Sting', 'dwarven', 'pyec', 'constructor'].map(nameOf), [
    'Orb of Fate',
    'Sting',
    'dwarf',
    'Platinum Yendorian Express Card',
    undefined,
  ]);
});

test("every row of every game is found by its table's name", () => {
  for (const game of GAMES.map(({ id }) => gameOf(id))) {
    for (const entry of entriesOf(game)) assert.equal(entryOf(entry.fullName, game), entry);
  }
});

test('our own nicknames and descriptions are about names that exist', () => {
  for (const name of [...Object.values(NICKNAMES), ...Object.keys(ITEM_NOTES)]) {
    assert.ok(cardOf(name, view()), name);
  }
  for (const [id, described] of Object.entries({ '5.0.0': VANILLA_RACES, ...VARIANT_RACES })) {
    assert.deepEqual(
      Object.keys(described).sort(),
      gameOf(id)
        .races.map(({ name }) => name)
        .sort(),
    );
  }
});

test('mean damage follows each kind of bonus', () => {
  assert.deepEqual(damage('Cleaver', '3.4.3', 7), { small: 17.5, large: 19 });
  assert.deepEqual(damage('Grayswandir', '3.6.7', 0), { small: 9, large: 9, silver: 11 });
  assert.deepEqual(damage('Muramasa', '3.4.3', 7), { small: 20, large: 24.15 });
  assert.deepEqual(damage('Grimtooth', '3.6.7', 7), { small: 12.5, large: 12.5 });
  assert.deepEqual(damage('Aesculapius', '5.0.0', 7), {
    small: 25.5,
    large: 25.5,
    resisted: { small: 10.5, large: 10.5 },
  });
  assert.deepEqual(damage('Magicbane', '3.4.3', 2), {
    small: 9.48,
    large: 8.98,
    resisted: { small: 6.57, large: 6.07 },
  });
  assert.equal(damage('Demonbane', '3.6.7', 7).large, 27);
  assert.equal(damage('Demonbane', '5.0.0', 7).large, 21);
  assert.equal(damage('Diana', '5.0.0', 7), undefined);
  assert.equal(damage('Ahriman', '5.0.0', 7), undefined);
});

test('a negative enchantment takes no blow below zero', () => {
  // 1d8 - 3 is 0, 0, 0, 1, 2, 3, 4 or 5, and the bonus adds 5.5.
  assert.equal(damage('Excalibur', '5.0.0', -3).small, 7.38);
});

test('a bare name shows +0 and +7, and a written enchantment only its own figures', () => {
  assert.match(card('Excalibur'), /: 10\/12 at \+0, 17\/19 at \+7\n/);
  assert.match(
    card('Magicbane', '5.0.0', undefined, 2),
    /: 9.48\/8.98 at \+2\nTo resistant ones: 6.57\/6.07 at \+2\n/,
  );
  assert.match(
    card('Sting'),
    /large orcs: 6\/4 at .*\nTo other monsters: 3\/2 at \+0, 10\/9 at \+7/,
  );
});

test('the card opens with the verdict for the character', () => {
  for (const [name, id, code, expected] of [
    ['Mjollnir', '5.0.0', 'Val-Dwa', /yours to use.*first gift.*can wish/],
    ['Magicbane', '5.0.0', 'Val-Dwa', /1 touch in 4, for 4d4.*No sacrifice/],
    ['Stormbringer', '5.0.0', 'Val-Dwa', /every touch, for 4d10/],
    ['Orb of Fate', '5.0.0', 'Val-Dwa', /yours to use.*cannot wish/],
    ['Orb of Fate', '5.0.0', 'Tou', /every touch.*can wish/],
    ['Orb of Fate', '5.0.0', 'Kni', /evades you.*wasted/],
    ['Excalibur', '5.0.0', 'Val-Dwa', /yours to use.*dip in 30.*Crowning/],
    ['Excalibur', '5.0.0', 'Kni', /1 fountain dip in 6/],
    ['Excalibur', '3.6.7', 'Val-Dwa', /1 fountain dip in 6/],
    ['Excalibur', '5.0.0', 'Rog', /every touch/],
    ['Sting', '5.0.0', 'Kni', /yours to use.*No sacrifice/],
    ['Sting', '5.0.0', 'Rog-Orc', /1 touch in 4.*No sacrifice/],
    ['Grimtooth', '3.4.3', 'Ran-Elf', /yours to use.*No sacrifice/],
    ['Grimtooth', '3.6.7', 'Ran-Elf', /1 touch in 4/],
    ['Grimtooth', '3.6.7', 'Ran-Orc', /yours to use.*Can be a gift\./],
    ['Demonbane', '5.0.0', 'Pri-Elf', /yours to use.*first gift/],
    ['Demonbane', '3.6.7', 'Pri-Elf', /1 touch in 4/],
    ['Frost Brand', '3.4.3', 'Kni', /never the first/],
    ['Frost Brand', '5.0.0', 'Sam', /after Snickersnee, for a difficulty 8\+ corpse/],
  ]) {
    assert.match(opening(name, id, code), expected);
  }
  assert.match(card('Magicbane', '5.0.0', 'Wiz-Elf'), /Chaotic athame/);
});

test('there is no verdict where it hangs on what is not known, or the character is impossible', () => {
  assert.equal(card('Grayswandir', '5.0.0', 'Val'), card('Grayswandir'));
  assert.equal(card('Grayswandir', '5.0.0', 'Val-Orc'), card('Grayswandir'));
});

test('a summary is the verdict in short, or else what the thing is', () => {
  const names = ['Mjollnir', 'OoF', 'MKoT', 'orc', 'Bell of Opening'];
  assert.deepEqual(
    names.map((name) => summaryOf(name, view('5.0.0', 'Val-Dwa'))),
    [
      'your first gift',
      'your quest artifact',
      'evades you',
      'hostile to you, always chaotic',
      'unique item',
    ],
  );
  assert.equal(summaryOf('Mjollnir', view()), 'neutral war hammer');
});

test('a card tells what the other versions do otherwise', () => {
  assert.match(card('Dragonbane'), /reflection \(not in 3\.4\.3\)/);
  assert.match(card('Dragonbane', '3.4.3'), /In 3\.6\.7, 5\.0\.0: reflection when wielded/);
  assert.match(card('Demonbane'), /In 3\.4\.3, 3\.6\.7: a long sword; no role's first gift/);
  assert.doesNotMatch(card('Grayswandir'), /3\.4\.3|3\.6\.7/);
});

test('every vanilla card fits a hover of 12 lines of 82 characters', () => {
  for (const id of VERSIONS) {
    for (const reader of [
      undefined,
      'Val-Dwa-Fem-Law',
      'Wiz-Elf-Mal-Cha',
      'Sam',
      'Tou-Hum-Mal-Neu',
    ].map((code) => view(id, code))) {
      const cards = [
        ...entriesOf(reader.game).map(({ name }) => cardOf(name, reader)),
        ...TOPIC_WORDS.map((words) => topicCard(words, reader)),
        characterCard(reader.character ?? {}, reader),
      ];
      for (const text of cards.map((each) => toPlainText(each).replace(/: https:\S+/, ''))) {
        const height = text.split('\n').reduce((sum, line) => sum + Math.ceil(line.length / 82), 0);
        assert.ok(height <= 12, text);
      }
    }
  }
});

test("a variant's cards hold none of vanilla's rules", () => {
  for (const { id } of GAMES.filter(({ vanilla }) => !vanilla)) {
    const reader = view(id, 'Val-Hum-Fem-Law');
    const text = entriesOf(reader.game)
      .map(({ fullName }) => toPlainText(cardOf(fullName, reader)))
      .join('\n');
    assert.doesNotMatch(
      text,
      /Mean damage|Sacrifice:|Touch:|Shops ask|Own kind|Hits:|yours to use|\d\.\d\.\d only|\bNaN\b/,
    );
    assert.equal(topicCard('crowning', reader), undefined);
    assert.ok(artifactRows(reader.game, 7).every((row) => !row.meanDamage));
  }
  assert.match(card('Mjollnir', 'slashem'), /\+5 to hit and \+24 shock damage/);
  assert.match(card('Version Control', 'slex'), /base item chosen at run time/);
});

test("a name that the game lacks gets another game's card, and an unknown name none", () => {
  assert.match(opening('Whisperfeet'), /^Not in NetHack 5\.0\.0\. In SLASH'EM: Whisperfeet/);
  assert.match(
    opening('OoF', 'evilhack'),
    /^Not in EvilHack\. In NetHack 5\.0\.0: The Orb of Fate/,
  );
  assert.equal(cardOf('Acid Brand of Doom', view()), undefined);
});

test('a race card has its roles, maxima, abilities and own kind', () => {
  assert.match(
    card('gnomish'),
    /Roles: Archeologist, Caveman, Healer, Ranger, Wizard\n.*touchstone.*Str 18\/50.*Luck/s,
  );
  assert.match(card('orc'), /safe to eat/);
});

test("a character's card lists its gifts, or says why it is impossible", () => {
  const text = (code) => toPlainText(characterCard(view('5.0.0', code).character, view()));
  assert.match(
    text('Wiz-Orc'),
    /First gift: Magicbane\nLater gifts: Stormbringer, Grimtooth, Frost/,
  );
  assert.match(text('Kni-Elf'), /must be human.*\nNearest: Kni-Hum/);
});

test("a shop's offer is rounded as each version does", () => {
  const offers = VERSIONS.map(
    (id) => /Shops ask 14000, offer (\d+)/.exec(card('Magicbane', id))[1],
  );
  assert.deepEqual(offers, ['437', '438', '438']);
});

test('the weapons are sorted by their damage to ordinary monsters, with the verdict', () => {
  const rows = toPlainText(weaponTable(view('5.0.0', 'Val-Dwa')))
    .split('\n')
    .slice(4);
  const place = (name) => rows.findIndex((row) => row.startsWith(name));
  assert.equal(rows.length, 23);
  assert.match(
    rows[0],
    /^Staff of Aesculapius.* 25\.5\/25\.5; 10\.5\/10\.5 if drain .*evades you$/,
  );
  assert.match(rows.at(-1), /^Sting.* 10\/9; 20\/18 to orcs /);
  assert.ok(place('Grayswandir') < place('Giantslayer'));
  assert.match(toPlainText(raceTable(view())), /\ndwarf +Dwa +lawful +18\/\*\* +20 +20 +16/);
});

test("no game's weapon table has a blank cell", () => {
  for (const { id } of GAMES) {
    const [, { table }] = weaponTable(view(id));
    assert.deepEqual(
      table.filter((row) => row.includes('')),
      [],
    );
  }
  assert.match(toPlainText(weaponTable(view('evilhack'))), /^Grimtooth.* disease attack/m);
});
