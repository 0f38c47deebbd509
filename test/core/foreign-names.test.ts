import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, gameOf } from '../../server/src/core/catalog/game';
import { foreignNames } from '../../server/src/core/config/patterns/foreign-names';
import { escapePosix } from '../../server/src/core/config/patterns/glob';
import { marks } from './config-fixture';
import { message } from './pattern-fixture';

test("a pattern that names another game's item is marked once the game is chosen", () => {
  const fate = ['info not-in-game: Orb of Fate'];
  assert.deepEqual(marks(message('Orb of Fate'), 'auto', '.evilhackrc'), fate);
  const mirror = message('(Sting|Mirrorbright)$');
  assert.deepEqual(marks(mirror, '3.6.7'), ['info not-in-game: Mirrorbright']);
  assert.deepEqual(marks(mirror, 'auto'), []);
});

test("English words, the wrong case, labels and parts of the game's own names are left alone", () => {
  for (const pattern of ['Reaper', 'mirrorbright', 'called Mirrorbright', 'Orb of Fate']) {
    assert.deepEqual(marks(message(pattern), '3.6.7'), []);
  }
  assert.deepEqual(marks(message('Key of Law'), 'dnethack'), []);
});

test("none of a game's items, monsters, ranks or places is taken for another game's name", () => {
  for (const { id } of GAMES) {
    const terms = Object.values(require(`../../data/games/${id}/terms.json`)).flat();
    const isMarked = (term) => foreignNames(escapePosix(term), 'menucolor', gameOf(id)).length > 0;
    assert.deepEqual(terms.filter(isMarked), [], id);
  }
});
