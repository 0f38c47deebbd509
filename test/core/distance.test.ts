import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { limited } from 'talisman/metrics/damerau-levenshtein';
import { distance } from '../../server/src/core/names/distance';

test('ruling words out by their lengths and letters changes no distance', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abcde1é'), minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(word, word, fc.integer({ min: 1, max: 4 }), (a, b, limit) => {
      const typos = limited(limit, a, b);
      assert.equal(distance(a, b, limit), typos <= limit ? typos : Infinity);
    }),
    { seed: 7, numRuns: 5000 },
  );
});
