import assert from 'node:assert/strict';
import { gameOf } from '../../server/src/core/catalog/game';
import { analyzeConfig } from '../../server/src/core/config/analysis';
import { readConfig } from '../../server/src/core/config/read';
import { fixAll, hasSafeFix } from '../../server/src/core/fix-all';
import { applyEdits } from '../../server/src/core/text';
import { open } from './notes-fixture';

export function analyze(text: string, game = 'auto', path = '.nethackrc') {
  return analyzeConfig({ text, path, game });
}

export function patternRulesOf(text: string, game: string) {
  return readConfig(text, gameOf(game)).rules;
}

/** Each finding as `severity rule: the marked text`. */
export function marks(text: string, game = 'auto', path?: string): string[] {
  return analyze(text, game, path)
    .findings()
    .map(({ severity, rule, start, end }) => `${severity} ${rule}: ${text.slice(start, end)}`);
}

/** The text after the first finding's first fix. */
export function fixed(text: string, game = 'auto'): string {
  const fix = analyze(text, game).findings()[0]?.fixes[0];
  assert.ok(fix, `No fix for ${text}`);
  return applyEdits(text, fix.edits);
}

/** The text once no safe fix is left. */
export function fixedSafely(text: string, game = 'auto'): string {
  const file = (content: string) => open(content, { path: '.nethackrc', kind: 'config', game });
  const fixed = applyEdits(text, fixAll(file(text).document).edits);
  assert.ok(!file(fixed).analysis.findings().some(hasSafeFix), `The fixes never settle: ${text}`);
  return fixed;
}

/** `$0` marks the cursor. */
export function atCursor(marked: string, game = 'auto') {
  const text = marked.replace('$0', '');
  return { text, offset: marked.indexOf('$0'), analysis: analyze(text, game) };
}
