import { changeTo, type Finding } from '../finding';
import { nearest } from '../names/distance';
import type { Span } from '../text';

/** For a key or a game that is none of the `known` ones. */
export function badDirective(
  span: Span,
  what: 'directive' | 'game',
  written: string,
  known: readonly string[],
): Finding {
  const message = `Unknown ${what} "${written.slice(0, 40)}", so it is ignored. Use one of: ${known.join(', ')}.`;
  const fixes = nearest(written, known, 3).map((text) => changeTo(span, text));
  return { ...span, rule: 'bad-directive', severity: 'warning', message, fixes };
}
