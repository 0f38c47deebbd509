import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { composed, fixAll } from '../../server/src/core/fix-all';
import { applyEdits } from '../../server/src/core/text';
import { HEADING, open } from './notes-fixture';

const allFixed = (text, options?) => applyEdits(text, fixAll(open(text, options).document).edits);

test('fixing all goes past the cap on findings, and leaves doubtful slips', () => {
  const text = `${HEADING}${'Mjolnir. '.repeat(1200)}My Orb of Faith.`;
  assert.equal(allFixed(text), text.replaceAll('Mjolnir', 'Mjollnir'));
});

test('fixing all in a config also fixes what a fix uncovers', () => {
  const options = { kind: 'config', game: '3.6.7' };
  assert.equal(
    allFixed('OPTOINS=autopikup,race:elven\n', options),
    'OPTIONS=autopickup,race:elf\n',
  );
});

test('two rounds of edits compose to one', () => {
  const cuts = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.string({ maxLength: 3 })));
  const editsOf = (text, list) => {
    let done = 0;
    return list
      .map(([gap, length, inserted]) => {
        const start = done + gap;
        done = start + length + 1;
        return { start, end: start + length, text: inserted };
      })
      .filter(({ end }) => end <= text.length);
  };
  fc.assert(
    fc.property(fc.string({ minLength: 20 }), cuts, cuts, (text, one, two) => {
      const first = editsOf(text, one);
      const between = applyEdits(text, first);
      const second = editsOf(between, two);
      assert.equal(applyEdits(text, composed(first, second, between)), applyEdits(between, second));
    }),
    { seed: 3, numRuns: 1000 },
  );
});
