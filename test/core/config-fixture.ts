import assert from 'node:assert/strict';
import { analyzeConfig } from '../../server/src/core/config/analysis';
import { safeEdits } from '../../server/src/core/finding';
import { applyEdits } from '../../server/src/core/text';

export function analyze(text: string, game = 'auto', path = '.nethackrc') {
  return analyzeConfig({ text, path, game });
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
export function fixedSafely(text: string, game = 'auto', rounds = 50): string {
  const edits = safeEdits(analyze(text, game).findings());
  assert.ok(rounds > 0, `The fixes never settle: ${text}`);
  return edits.length === 0 ? text : fixedSafely(applyEdits(text, edits), game, rounds - 1);
}

/** `$0` marks the cursor. */
export function atCursor(marked: string, game = 'auto') {
  const text = marked.replace('$0', '');
  return { text, offset: marked.indexOf('$0'), analysis: analyze(text, game) };
}
