import { eastAsianWidth } from 'get-east-asian-width';
import type { Span } from '../core/text';
import type { Lines } from './lines';
import { harmless } from './terminal';

/** A line as a terminal can show it. `indent` and `width` place the carets, in cells. */
export interface Excerpt {
  readonly text: string;
  readonly indent: number;
  readonly width: number;
}

/** How many characters of a line are shown, and how many of those the span may take. */
const ROOM = 100;
const ROOM_FOR_SPAN = 60;

/** The first line of the span, clipped around it if it is long. */
export function excerptOf(span: Span, lines: Lines): Excerpt {
  const line = lines.lineAt(span.start);
  const start = Math.min(span.start, line.end);
  const end = Math.min(span.end, line.end);
  const spare = ROOM - Math.min(end - start, ROOM_FOR_SPAN);
  const from = Math.max(line.start, Math.min(start - (spare >> 1), line.end - ROOM));
  const to = Math.min(line.end, from + ROOM);
  const shown = (first: number, last: number): string =>
    harmless(lines.text.slice(first, last).replaceAll('\t', '    '));
  const before = (from > line.start ? '…' : '') + shown(from, start);
  const marked = shown(start, Math.min(end, to));
  const after = shown(end, to) + (to < line.end ? '…' : '');
  return {
    text: before + marked + after,
    indent: cellsOf(before),
    width: Math.max(1, cellsOf(marked)),
  };
}

function cellsOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let cells = 0;
  for (const character of text.replace(/[\p{Mn}\p{Me}\u200b-\u200f\u2060]/gu, '')) {
    cells += eastAsianWidth(character.codePointAt(0) as number);
  }
  return cells;
}
