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

export function placeSpan<Part extends Span>(rule: PatternRule, part: Part): Part {
  const at = (index: number): number => rule.offsets[index] ?? 0;
  const start = at(part.start);
  if (part.end === part.start) return { ...part, start, end: start };
  // A blank stands for the whole run of blanks, or the continuation, that it was made from.
  const end = rule.pattern[part.end - 1] === ' ' ? at(part.end) : at(part.end - 1) + 1;
  return { ...part, start, end };
}
