import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { GAMES, gameOf } from '../../server/src/core/catalog/game';
import { findNames } from '../../server/src/core/names/find';
import { itemNamesOf, raceWordsOf } from '../../server/src/core/names/spellings';
import {
  hashesOf,
  hashOf,
  LONGEST_STRETCH,
  sharedWords,
} from '../../server/src/core/names/word-hashes';
import { wordMatchesOf } from '../../server/src/core/names/words';
import { tuneNode } from '../../server/src/tuning';
import { flagged, HEADING, open } from './notes-fixture';

const highlighted = (text, options?) =>
  open(text, options)
    .analysis.highlights()
    .map(({ start, end }) => text.slice(start, end));

function assertSplitsAsReaders() {
  const unit = fc.constantFrom(..."aZ7é×ł\u0301 \n-'_—😀");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60 }), (text) => {
      const expected = wordMatchesOf(text).map(({ 0: word, index }) => [
        index,
        index + word.length,
        hashOf(word.replaceAll('Z', 'z')),
      ]);
      const { bounds, hashes, split } = sharedWords();
      const found = [];
      for (let word = 1, limit = split(text, 0, text.length); word < limit; word += 2) {
        found.push([bounds[word - 1], bounds[word], hashes[word]]);
      }
      assert.deepEqual(found, expected);
    }),
    { seed: 7 },
  );
}

test('the scanner splits a text into the same words as the readers, in any host', () => {
  assertSplitsAsReaders();
  tuneNode();
  assertSplitsAsReaders();
});

test('a long list of words gets the hashes that each gets alone', () => {
  const words = Array.from({ length: 5000 }, (_, index) => `word${index * 7}`);
  assert.deepEqual(hashesOf(words), new Set(words.map(hashOf)));
});

test('words that differ by a swap or a letter have different hashes', () => {
  const name = [...'platinumyendorianexpresscard'];
  const variants = name.flatMap((letter, at) => [
    ...name.map((other, place) => name.with(at, other).with(place, letter).join('')),
    ...[...'aeiouxyz'].map((other) => name.with(at, other).join('')),
  ]);
  assert.equal(hashesOf(variants).size, new Set(variants).size);
});

test('a name or a slip is found wherever a stretch of the scan ends', () => {
  const line = 'The Eye of Aethiopica, Magic Bane and the Orb\n> of Fate.';
  for (let length = LONGEST_STRETCH - 260; length < LONGEST_STRETCH; length++) {
    const text = `${HEADING}${'.'.repeat(length)} ${line}`;
    assert.deepEqual(
      [flagged(text), highlighted(text)],
      [['misspelled-name: Eye of Aethiopica', 'misspelled-name: Magic Bane'], ['Orb\n> of Fate']],
    );
  }
});

test('every name of every game is found, in any letter case and however often it comes', () => {
  for (const game of GAMES.map(({ id }) => gameOf(id))) {
    // A mark at a name's edge is no part of a mention, and a race's word is read as the race.
    const races = game.races.flatMap(raceWordsOf);
    const names = itemNamesOf(game).filter(
      (name) => /^[A-Z].*\w$/.test(name) && !races.includes(name.toLowerCase()),
    );
    const isMissed = (name) => !findNames(name, game).some(({ end }) => end === name.length);
    const shouted = names.map((name) => name.toUpperCase());
    assert.deepEqual([...shouted, ...names, ...names].filter(isMissed), [], game.id);
  }
});

test('a plural may stand on the head of a name or at its end, and nowhere else', () => {
  const text = `${HEADING}Orbs of Fate; Vorpal Blades; Mitre of Holinesses; Frosts Brand.`;
  assert.deepEqual(highlighted(text), ['Orbs of Fate', 'Vorpal Blades', 'Mitre of Holinesses']);
});

test('a digit for a letter is a slip in a longer name', () => {
  assert.deepEqual(flagged(`${HEADING}the Am1let of Yendor`), [
    'misspelled-name: Am1let of Yendor',
  ]);
});

test('words that punctuation parts are not judged together, and do not hide a later slip', () => {
  assert.deepEqual(flagged(`${HEADING}Magic, Bane. Magic (Bane). Magic Bane.`), [
    'misspelled-name: Magic Bane',
  ]);
});
