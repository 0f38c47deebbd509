import { entriesOf } from '../../catalog/entry';
import { treeOf } from '../../config/patterns/dialect';
import { parseGlob } from '../../config/patterns/glob';
import { matcherOf } from '../../config/patterns/matcher';
import { accepts, charOf, isOptional, type Sequence } from '../../config/patterns/tree';
import { changeTo, type Finding, rewrite } from '../../finding';
import { isKnown } from '../../names/lexicon';
import type { Span } from '../../text';
import { fault, type Subject } from './fault';

/** A glob's `*` or `?` in a regular expression, where the text that it stands for cannot be spared. */
export function globWildcards(subject: Subject): Finding[] {
  const { pattern, sequences } = subject;
  return sequences.flatMap((sequence) =>
    sequence.flatMap((node, index) => {
      const char = node.type === 'repeat' && node.min === 0 ? charOf(node.node) : undefined;
      const mark = pattern.charAt(node.end - 1);
      if (!char || mark === '}' || !sequence[index - 1] || !sequence[index + 1]) return [];
      const span = { start: node.end - 1, end: node.end };
      const isWildcard =
        (mark === '*' && (standsForWords(subject, sequence, index) || joinsWords(pattern, span))) ||
        standsInName(subject, span);
      if (!isWildcard) return [];
      const before = char === ' ' ? 'the blank before it' : `the "${char}" before it`;
      const [does, meant] =
        mark === '*' ? [`repeats ${before}`, '.*'] : [`makes ${before} optional`, '.'];
      const message = `In a regular expression "${mark}" is no wildcard: it only ${does}.`;
      return [fault(span, message, rewrite(`Change to "${meant}"`, span, meant))];
    }),
  );
}

/** "The * misses" and "You kill the *!". With `.` on either side, the rule still matches. */
function standsForWords({ kind }: Subject, sequence: Sequence, index: number): boolean {
  const [before, star, after] = sequence.slice(index - 1, index + 2);
  if (!accepts(star, ' ') || (accepts(before, ' ') && !isOptional(before))) return false;
  if (before?.type === 'repeat' && before.max > 1 && before.node.type === 'set') return false;
  const next = charOf(after) ?? '';
  if (next === ' ') return !accepts(sequence[index + 2], 'e') || !isOptional(sequence[index + 2]);
  return kind === 'msgtype' && /[!',.]/.test(next) && /[a-z,:]/i.test(charOf(before) ?? '');
}

/** "your*skills". Unlike "luck*stone" or "armou*r", it makes no word when read as written. */
function joinsWords(pattern: string, { start, end }: Span): boolean {
  const left = /[a-z]*$/i.exec(pattern.slice(Math.max(0, start - 30), start))?.[0].toLowerCase();
  const right = /^[a-z]*/i.exec(pattern.slice(end))?.[0].toLowerCase();
  if (!left || !right || left.length < 3 || right.length < 3) return false;
  const joined = [left.slice(0, -1), left, left + left.at(-1)].map((each) => each + right);
  return isKnown(left) && isKnown(right) && !joined.some(isKnown);
}

/** "Gr?yswandir" and "Eye of*Aethiopica": a name fits the glob, but not the regular expression. */
function standsInName({ pattern, game, tree }: Subject, mark: Span): boolean {
  const left = /[\w ']*$/.exec(pattern.slice(Math.max(0, mark.start - 30), mark.start))?.[0] ?? '';
  const right = /^[\w ']*/.exec(pattern.slice(mark.end))?.[0] ?? '';
  const [head, tail] = [left.trimStart(), right.trimEnd()];
  if (!/^[A-Z]/.test(head) || tail.length < 2 || head.length + tail.length < 6) return false;
  const holders = entriesOf(game).filter(({ name }) => name.includes(head) && name.includes(tail));
  if (holders.length === 0) return false;
  const wildcard = pattern.slice(mark.start, mark.end);
  const asGlob = matcherOf(parseGlob(`*${head}${wildcard}${tail}*`));
  const asWritten = matcherOf(treeOf(head + wildcard + tail, 'posix') ?? tree);
  return (
    holders.some(({ name }) => asGlob?.(name)) && !holders.some(({ name }) => asWritten?.(name))
  );
}

/** A glob must fit the whole text, and an object's text starts with an article or a number. */
export function unstarredGlob({ pattern, kind }: Subject): Finding[] {
  if (kind !== 'autopickup') return [];
  const word = /^[^*? ]*/.exec(pattern)?.[0] ?? '';
  const isCut = pattern[word.length] !== ' ';
  const fits = (start: string): boolean => (isCut ? start.startsWith(word) : start === word);
  // The corpse of a monster with a name of its own has no article.
  if (['a', 'an', 'the', 'some'].some(fits) || /^\d|corpse/.test(pattern)) return [];
  const span = { start: 0, end: pattern.length };
  const glob = `*${pattern.replaceAll('.*', '*')}*`.replace(/\*+/g, '*');
  const message =
    'This pattern is a glob that must fit the whole text, which starts with "a", "the" or a number.';
  const fixes = /[\\|([^$]/.test(pattern) ? [] : [changeTo(span, glob)];
  return [fault(span, message, ...fixes)];
}
