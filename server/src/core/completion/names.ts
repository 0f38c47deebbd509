import { NICKNAMES } from '../../../../data/nicknames';
import { memoize } from '../memoize';
import { isGap, LETTERS, SMALL_WORDS, wordMatchesOf, wordsOf } from '../names/words';
import type { Span } from '../text';

/** A name that the typed text leads to. The span counts from the cursor, so its start is negative. */
export interface TypedName extends Span {
  readonly name: string;
  readonly text: string;
  /** How many main words of the name are typed or begun; 0 for initials and nicknames. */
  readonly words: number;
  /** Higher is better. */
  readonly rank: number;
}

interface TypedWord {
  readonly word: string;
  readonly start: number;
  /** A line end or an emphasis mark stands before it. */
  readonly isApart: boolean;
}

/** More than any name needs. */
export const TYPED_REACH = 120;
const PHRASE_START = new RegExp(`^[${LETTERS}]*(?:[ '’-][${LETTERS}]+)*`);
const wordsOfName = memoize(wordsOf);

/**
 * The bare names that fit the text before the cursor, from any of their words, their initials or a
 * nickname. The best come first. Each replaces the words of the name that are already there.
 */
export function matchTyped(before: string, after: string, names: readonly string[]): TypedName[] {
  const typed = typedWordsOf(before.slice(-TYPED_REACH));
  const begun = typed.pop() as TypedWord;
  const following = PHRASE_START.exec(after.slice(0, TYPED_REACH))?.[0] ?? '';
  const rest = begun.word ? wordMatchesOf(begun.word + following) : [];
  const nicknamed = Object.entries(NICKNAMES)
    .filter(([nickname]) => nickname.toLowerCase().startsWith(begun.word))
    .map(([, name]) => name);

  const matches: TypedName[] = [];
  for (const name of names) {
    const words = wordsOfName(name);
    let best: TypedName | undefined;
    for (let place = 0; place < words.length; place++) {
      const word = words[place] as string;
      if (!word.startsWith(begun.word)) continue;
      const earlier = typedBefore(typed, words, place);
      if (earlier.count === 0 && place > 0 && (SMALL_WORDS.has(word) || !begun.word)) continue;
      const rank = 2 * earlier.count + (earlier.place === 0 ? 2 : 1) + (earlier.isExact ? 0.5 : 0);
      if (best && best.rank >= rank) continue;
      const { start, text } = replacing([...typed, begun], earlier.start ?? begun.start, name);
      const end = Math.max(0, lengthTyped(rest, words.slice(place)) + begun.start);
      best = { name, text, start, end, words: earlier.count + 1, rank };
    }
    if (!best && (nicknamed.includes(name) || hasInitials(words, begun.word))) {
      best = { name, text: name, start: begun.start, end: 0, words: 0, rank: 0 };
    }
    if (best) matches.push(best);
  }
  return matches.sort((a, b) => b.rank - a.rank);
}

/** The words that run up to the cursor without punctuation. The last is the begun one, if empty. */
function typedWordsOf(before: string): TypedWord[] {
  const matches = wordMatchesOf(before).map(({ 0: word, index }) => ({ word, index }));
  const last = matches.at(-1);
  if (!last || last.index + last.word.length < before.length) {
    matches.push({ word: '', index: before.length });
  }
  let typed: TypedWord[] = [];
  let done = 0;
  for (const { word, index } of matches) {
    const gap = before.slice(done, index);
    if (!isGap(gap)) typed = [];
    typed.push({
      word: word.toLowerCase(),
      start: index - before.length,
      isApart: /[*_~\r\n]/.test(gap),
    });
    done = index + word.length;
  }
  return typed;
}

/** An edit keeps to one line and clear of emphasis marks, so the words before those stay. */
function replacing(
  typed: readonly TypedWord[],
  start: number,
  name: string,
): { start: number; text: string } {
  const apart = typed.findLast((each) => each.isApart && each.start > start);
  if (!apart) return { start, text: name };
  let rest = wordMatchesOf(name);
  for (const { word } of typed.filter((each) => each.start >= start && each.start < apart.start)) {
    rest = rest.slice(rest.findIndex(([right]) => right.toLowerCase() === word) + 1);
  }
  return { start: apart.start, text: name.slice(rest[0]?.index) };
}

/** Walks back from the name's word at `place` over the main words that are typed already. */
function typedBefore(
  typed: readonly TypedWord[],
  words: readonly string[],
  place: number,
): { count: number; place: number; start?: number; isExact: boolean } {
  let found: ReturnType<typeof typedBefore> = { count: 0, place, isExact: true };
  let isExact = true;
  for (let at = typed.length - 1, inName = place - 1; at >= 0 && inName >= 0; ) {
    const { word, start } = typed[at] as TypedWord;
    const right = words[inName] as string;
    if (word === right) {
      if (!SMALL_WORDS.has(word)) found = { count: found.count + 1, place: inName, start, isExact };
      at--;
      inName--;
      continue;
    }
    isExact = false;
    if (SMALL_WORDS.has(right)) inName--;
    else if (word === 'of' || word === 'the') at--;
    else break;
  }
  return found;
}

/** How far the text from the begun word on agrees with the name's remaining words. */
function lengthTyped(rest: readonly RegExpExecArray[], words: readonly string[]): number {
  let length = 0;
  for (const [place, { 0: written, index }] of rest.entries()) {
    const [word, right] = [written.toLowerCase(), words[place] ?? ''];
    if (place === 0 ? !right.startsWith(word) : right !== word) break;
    if (place === 0 || !SMALL_WORDS.has(right)) length = index + word.length;
  }
  return length;
}

function hasInitials(words: readonly string[], typed: string): boolean {
  if (typed.length < 2 || words.length < 2 || words[0]?.[0] !== typed[0]) return false;
  const initials = (some: readonly string[]): string => some.map((word) => word[0]).join('');
  const withoutThe = words.filter((word) => word !== 'the');
  const main = words.filter((word) => !SMALL_WORDS.has(word));
  return [words, withoutThe, main].some((some) => initials(some).startsWith(typed));
}
