import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import fc from 'fast-check';
import { analyze, fixedSafely, patternRulesOf } from './config-fixture';

const RUNS = { seed: 1, numRuns: 300 };

const seeds = readFileSync(join(__dirname, '../fuzz/config-seeds.txt'), 'utf8')
  .trim()
  .split(/\r?\n/);
const line = fc.constantFrom(...seeds, 'CHOOSE=a,b', '[a]', '[b]', '[]', '');
const noise = fc.constantFrom(...'\\\r\t\0 #,:="/&!é\ufeff', '\\\n', '\\\r\n', ' # note', '', '😀');
const damaged = fc
  .tuple(line, fc.nat(), noise)
  .map(([text, at, mark]) => text.slice(0, at % 80) + mark + text.slice(at % 80));
const files = (lines: fc.Arbitrary<string>) =>
  fc.noBias(fc.array(lines, { maxLength: 6 })).map((each) => each.join('\n'));
const game = fc.constantFrom('auto', '3.4.3', '3.6.7', '5.0.0', 'dnethack', 'xnethack');

const errorsIn = (text: string, id: string) =>
  analyze(text, id)
    .findings()
    .filter(({ severity }) => severity === 'error');

it('keeps every span and edit inside the text, at any cursor', () => {
  const property = fc.property(files(damaged), game, fc.nat(), (text, id, place) => {
    const analysis = analyze(text, id);
    const offset = place % (text.length + 1);
    const findings = analysis.findings();
    const completions = analysis.completions(offset);
    const edits = findings.flatMap(({ fixes }) => fixes.flatMap((fix) => fix.edits));
    const spans = [
      ...findings,
      ...edits,
      ...completions,
      ...analysis.swatches(),
      analysis.hover(offset),
    ];
    for (const { start, end } of spans.filter(Boolean)) {
      assert.ok(start >= 0 && start <= end && end <= text.length);
    }
    for (const { start, end } of completions) assert.ok(start <= offset && offset <= end);
  });
  fc.assert(property, RUNS);
});

it('maps each character of a pattern to its place in the file', () => {
  const property = fc.property(files(damaged), (text) => {
    for (const { pattern, offsets } of patternRulesOf(text, '3.6.7')) {
      assert.equal(offsets.length, pattern.length + 1);
      for (const { index, 0: character } of pattern.matchAll(/\S/g)) {
        assert.equal(text[offsets[index]], character);
      }
    }
  });
  fc.assert(property, RUNS);
});

it('finds the same with CRLF, blank lines and comments as without', () => {
  const property = fc.property(files(line), game, (text, id) => {
    const messages = (each: string) =>
      analyze(each, id)
        .findings()
        .map(({ rule }) => rule);
    assert.deepEqual(messages(text.replaceAll('\n', '\r\n\r\n# note\r\n')), messages(text));
  });
  fc.assert(property, RUNS);
});

it('settles after the safe fixes, with every comment kept', () => {
  const property = fc.property(files(damaged), game, (text, id) => {
    const after = fixedSafely(text, id);
    assert.equal(after.split('# note').length, text.split('# note').length);
  });
  fc.assert(property, RUNS);
});

it('brings no error into a file that has none', () => {
  const property = fc.property(files(line), game, (text, id) => {
    if (errorsIn(text, id).length === 0) assert.deepEqual(errorsIn(fixedSafely(text, id), id), []);
  });
  fc.assert(property, RUNS);
});
