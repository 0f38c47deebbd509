import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cacheByPattern } from '../../server/src/core/config/patterns/cache';

/** How many results a second pass over the texts has to compute. */
function recomputed(texts) {
  let count = 0;
  const cached = cacheByPattern(() => count++);
  texts.forEach(cached);
  count = 0;
  texts.forEach(cached);
  return count;
}

test('the patterns of a config of 20,000 rules are all remembered', () => {
  const patterns = Array.from({ length: 20_000 }, (_, at) => `(blessed|uncursed) .* stash${at}$`);
  assert.equal(recomputed(patterns), 0);
});

test('megabytes of patterns are not', () => {
  const patterns = Array.from({ length: 5000 }, (_, at) => `${at}`.padEnd(1000, '.'));
  assert.ok(recomputed(patterns) > 0);
});
