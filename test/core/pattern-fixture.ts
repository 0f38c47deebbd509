import assert from 'node:assert/strict';
import { applyEdits } from '../../server/src/core/text';
import { analyze } from './config-fixture';

const PATTERN_RULES = ['bad-pattern', 'dead-pattern', 'shadowed-rule', 'misspelled-name'];

/** The findings about patterns, each with the text that it marks and that its first fix leaves. */
export function check(text, game = '5.0.0') {
  return analyze(text, game)
    .findings()
    .filter(({ rule }) => PATTERN_RULES.includes(rule))
    .map((finding) => ({
      ...finding,
      marked: text.slice(finding.start, finding.end),
      fixed: finding.fixes[0] && applyEdits(text, finding.fixes[0].edits),
    }));
}

/** There is one finding, of this rule, and its fix leaves a text that has none. */
export function assertFix(rule, text, marked, fixed, game?) {
  const found = check(text, game);
  assert.deepEqual(
    found.map((each) => [each.rule, each.marked, each.fixed]),
    [[rule, marked, fixed]],
  );
  if (fixed !== undefined) assertQuiet([fixed], game);
  return found[0];
}

export function assertQuiet(texts, game?) {
  for (const text of texts) {
    assert.deepEqual(
      check(text, game).map(({ message }) => `${text}: ${message}`),
      [],
    );
  }
}

export const color = (pattern, effect = 'red') => `MENUCOLOR="${pattern}"=${effect}\n`;
export const message = (pattern, effect = 'hide') => `MSGTYPE=${effect} "${pattern}"\n`;
export const pickup = (pattern) => `AUTOPICKUP_EXCEPTION="${pattern}"\n`;
