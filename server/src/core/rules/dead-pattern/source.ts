import type { PatternRule } from '../../config/pattern-rule';
import { treeOf } from '../../config/patterns/dialect';
import { accepts, charOf, type Node, sequencesOf } from '../../config/patterns/tree';
import { type Finding, rewrite } from '../../finding';
import { fault } from './fault';

/** Faults that come from how the game cuts the pattern out of its line. Places count within it. */
export function misreadSource(text: string, rule: PatternRule): Finding[] {
  return shrunkBlanks(text, rule).concat(straySign(text, rule), strayQuote(text, rule));
}

function shrunkBlanks(text: string, rule: PatternRule): Finding[] {
  const { pattern, kind, statement } = rule;
  // An object's text never has two blanks in a row, so shrinking them can only help.
  if (kind === 'autopickup') return [];
  if (!text.slice(statement.start, statement.end).includes('  ')) return [];
  const { offsets } = rule;
  if ((offsets.at(-1) ?? 0) - (offsets[0] ?? 0) === pattern.length) return [];
  return sequencesOf(treeOf(pattern, 'posix') ?? []).flatMap((sequence) =>
    sequence.flatMap((node, index) => {
      const [before, after] = [sequence[index - 1], sequence[index + 1]];
      if (charOf(node) !== ' ' || !before || !after) return [];
      const written = text.slice(offsets[node.end - 1], offsets[node.end]);
      if (!/^ {2,}$/.test(written)) return [];
      const previous = pattern.charAt(node.start - 1);
      // A message has two blanks only after a sentence, and a menu only between columns.
      const isMeant =
        kind === 'msgtype'
          ? /[.!?:]/.test(previous)
          : written.length > 2 || isFigure(before) || isFigure(after);
      // The "." that ends a sentence is taken up by the full stop.
      const isMadeUp = accepts(after, ' ') || (accepts(before, ' ') && previous !== '.');
      if (!isMeant || isMadeUp) return [];
      const message = `The game shrinks these ${written.length} blanks to one, even inside quotes.`;
      return [fault(node, message, rewrite('Change to " +"', node, ' +'))];
    }),
  );
}

function isFigure(node: Node): boolean {
  return [...'0123456789%'].some((char) => accepts(node, char)) && !accepts(node, 'a');
}

/** The game's way to read `">…"` has no room for a comment, so it falls back on `"…"`. */
function straySign(text: string, rule: PatternRule): Finding[] {
  const { pattern, kind } = rule;
  if (kind !== 'autopickup' || !/^>[^*?]/.test(pattern)) return [];
  if (charBefore(text, rule) !== '"') return [];
  const span = { start: 0, end: 1 };
  const message = 'With a comment after the rule, the game takes this ">" for part of the pattern.';
  const fix = rewrite('Remove ">": a rule without a sign also leaves', span, '');
  return [fault(span, message, { ...fix, safe: !/^>[<>+{]/.test(pattern) })];
}

function strayQuote(text: string, rule: PatternRule): Finding[] {
  const { pattern, kind } = rule;
  if (kind !== 'menucolor' || !/^["']|" ?$/.test(pattern)) return [];
  if (/["']/.test(charBefore(text, rule))) return [];
  const { length } = pattern.trimEnd();
  const message = 'This quote has no partner, so the game looks for it as part of the pattern.';
  const quote = pattern.charAt(0);
  if (!`"'`.includes(quote)) {
    if (pattern.indexOf('"') < length - 1 || pattern[length - 2] === '\\') return [];
    const opening = rewrite('Add the opening quote', { start: 0, end: 0 }, '"');
    return [fault({ start: length - 1, end: length }, message, opening)];
  }
  if (/^(?:.[*?]|'s\b)/.test(pattern)) return [];
  const span = { start: 0, end: 1 };
  if (pattern.includes(quote, 1)) {
    return [fault(span, 'Text follows the closing quote, so both quotes are part of the pattern.')];
  }
  const start = length > 1 && `"'`.includes(pattern.charAt(length - 1)) ? length - 1 : length;
  return [fault(span, message, rewrite('Add the closing quote', { start, end: length }, quote))];
}

function charBefore(text: string, { offsets }: PatternRule): string {
  return text.charAt((offsets[0] ?? 0) - 1);
}
