import { Document } from './document';
import type { Finding } from './finding';
import { applyEdits, byPosition, type Edit, type Span } from './text';

/** Far more than real fixes need; it stops two fixes that undo each other. */
const MOST_ROUNDS = 100;
/** Over all rounds. A huge file that needs more keeps some findings, for another run. */
const MOST_TEXT_READ = 20_000_000;

/**
 * The edits to the document's text that apply every safe fix, and how many fixes those are. It works
 * in rounds, since one fix can uncover or make room for another.
 */
export function fixAll(
  document: Document,
  findings: readonly Finding[] = document.analysis.findings(),
): { edits: Edit[]; count: number } {
  const { path, kind, settings } = document;
  let [text, left] = [document.text, findings];
  let [edits, count]: [Edit[], number] = [[], 0];
  const rounds = Math.min(MOST_ROUNDS, 2 + MOST_TEXT_READ / text.length);
  for (let round = 0; round < rounds; round++) {
    const fixes = safeFixesOf(left);
    if (fixes.length === 0) break;
    const next = fixes.flat();
    edits = composed(edits, next, text);
    count += fixes.length;
    // In notes a fix uncovers nothing, so only the cap on findings calls for another scan.
    if (kind !== 'config' && left.at(-1)?.rule !== 'too-large') break;
    text = applyEdits(text, next);
    left = new Document({ text, path, kind }, settings, Infinity).analysis.findings();
  }
  return { edits, count };
}

export function hasSafeFix({ fixes }: Finding): boolean {
  return fixes[0]?.safe === true;
}

/** The edits of each safe fix. One that overlaps an earlier fix is left for the next round. */
function safeFixesOf(findings: readonly Finding[]): (readonly Edit[])[] {
  const fixes: (readonly Edit[])[] = [];
  let done = 0;
  for (const finding of findings.filter(hasSafeFix)) {
    const edits = finding.fixes[0]?.edits ?? [];
    if (edits.some(({ start }) => start < done)) continue;
    fixes.push(edits);
    done = Math.max(done, ...edits.map(({ end }) => end));
  }
  return fixes;
}

/** One list of edits that does `first` and then `second`. `between` is the text after `first`. */
export function composed(first: readonly Edit[], second: readonly Edit[], between: string): Edit[] {
  // Each edit is placed in `between`, with how much longer it made the text on the way there.
  let grown = 0;
  const placed = first.map(({ start, end, text }) => {
    const growth = text.length - (end - start);
    grown += growth;
    return { start: start + grown - growth, end: end + grown, growth, edit: undefined };
  });
  const all = [...placed, ...second.map((edit) => ({ ...edit, growth: 0, edit }))].sort(byPosition);

  const result: Edit[] = [];
  grown = 0;
  for (let index = 0; index < all.length; ) {
    // Edits that touch become one.
    const { start } = all[index] as Span;
    const [originalStart, inside]: [number, Edit[]] = [start - grown, []];
    let end = start;
    for (let part = all[index]; part && part.start <= end; part = all[++index]) {
      end = Math.max(end, part.end);
      grown += part.growth;
      if (part.edit)
        inside.push({ ...part.edit, start: part.start - start, end: part.end - start });
    }
    const text = applyEdits(between.slice(start, end), inside);
    result.push({ start: originalStart, end: end - grown, text });
  }
  return result;
}
