import { once } from '../memoize';
import { lineStartOf, matchAt, overlapsAny, type Span } from '../text';

/** Lines that start a block of their own, so that no code span runs into them. */
const BLOCK_START = /[ \t>]{0,40}(?:[\r\n|#]|[-*+] |\d{1,9}[.)] |```|~~~|$)/y;
const FENCE = /[ \t>]{0,40}(?:[-*+] |\d{1,9}[.)] )?(`{3,}(?![^\r\n]*`)|~{3,})([^\r\n]*)/y;

/**
 * Tells whether a place in Markdown is in a code span. Only the paragraph there is read, and the
 * fences only if it has a span, so a Markdown parser's cost is never paid.
 */
export function inlineCodeIn(text: string): (offset: number) => boolean {
  let paragraph: Span = { start: 0, end: 0 };
  let spans: Span[] = [];
  const fences = once(() => fencedBlocksOf(text));
  const holds = (all: readonly Span[], offset: number): boolean =>
    overlapsAny(all, { start: offset, end: offset + 1 });
  return (offset) => {
    if (offset < paragraph.start || offset >= paragraph.end) {
      paragraph = paragraphAt(text, offset);
      spans = codeSpansOf(text, paragraph);
    }
    return holds(spans, offset) && !holds(fences(), offset);
  };
}

function paragraphAt(text: string, offset: number): Span {
  const startsBlock = (line: number): boolean => matchAt(BLOCK_START, text, line) !== null;
  let start = lineStartOf(text, offset);
  while (start > 0 && !startsBlock(start)) start = lineStartOf(text, start - 1);
  let end = offset;
  do end = text.indexOf('\n', end) + 1;
  while (end > 0 && !startsBlock(end));
  return { start, end: end || text.length };
}

/** A run of backticks opens a span that the next run of the same length closes. */
function codeSpansOf(text: string, { start, end }: Span): Span[] {
  const runs = [...text.slice(start, end).matchAll(/`+/g)];
  const nextOfLength = new Map<number, number>();
  const closers: (number | undefined)[] = new Array(runs.length);
  for (let index = runs.length - 1; index >= 0; index--) {
    const { length } = (runs[index] as RegExpExecArray)[0];
    closers[index] = nextOfLength.get(length);
    nextOfLength.set(length, index);
  }
  const spans: Span[] = [];
  const placeOf = (index: number): number => start + (runs[index] as RegExpExecArray).index;
  for (let index = 0; index < runs.length; index++) {
    const closer = closers[index];
    if (closer === undefined || text[placeOf(index) - 1] === '\\') continue;
    spans.push({ start: placeOf(index), end: placeOf(closer) });
    index = closer;
  }
  return spans;
}

function fencedBlocksOf(text: string): Span[] {
  const blocks: Span[] = [];
  let open: { start: number; marks: string } | undefined;
  for (const { index } of text.matchAll(/(?:```|~~~).*/g)) {
    const [, marks, info] = matchAt(FENCE, text, lineStartOf(text, index)) ?? [];
    if (!marks) continue;
    if (!open) open = { start: index, marks };
    else if (marks.startsWith(open.marks) && !info?.trim()) {
      blocks.push({ start: open.start, end: index });
      open = undefined;
    }
  }
  return open ? [...blocks, { start: open.start, end: text.length }] : blocks;
}
