import type { Finding } from '../../finding';
import type { Span } from '../../text';
import type { PatternRule } from '../pattern-rule';

/** Moves a finding and its fixes from places in the pattern to places in the file. */
export function placeFinding(rule: PatternRule, finding: Finding): Finding {
  const { start, end } = patternSpan(rule);
  // An edit across a continuation would take the comments inside it along.
  const isAsWritten = end - start === rule.pattern.length;
  const fixes = finding.fixes.map((fix) => ({
    ...fix,
    edits: fix.edits.map((edit) => placeSpan(rule, edit)),
    safe: fix.safe && isAsWritten,
  }));
  return { ...placeSpan(rule, finding), fixes };
}

export function patternSpan(rule: PatternRule): Span {
  return placeSpan(rule, { start: 0, end: rule.pattern.length });
}

export function placeSpan<Part extends Span>({ offsets }: PatternRule, part: Part): Part {
  const start = offsets[part.start] ?? 0;
  // The next character may stand on another line, past a continuation.
  const end = part.end > part.start ? (offsets[part.end - 1] ?? 0) + 1 : start;
  return { ...part, start, end };
}
