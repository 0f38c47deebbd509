import { memoize } from '../memoize';
import { distance } from './distance';
import { unaccented } from './words';

/** Too many shorter words sound alike. */
export const SHORTEST_BY_SOUND = 6;

/**
 * How far a written word is from the right one, if it is near enough to be a slip for it, and
 * otherwise Infinity. The cost is about the number of typos; likelier slips cost a little less.
 * `slack` allows more typos, where the words around it leave little doubt.
 */
export function slipCost(written: string, right: string, slack: number = 0): number {
  if (written === right) return 0;
  const word = unaccented(written);
  const limit = typosAllowedIn(right) + slack;
  const typos = distance(word, right, limit + 1);
  if (typos === Infinity) return Infinity;
  const soundsRight = soundOf(word) === soundOf(right);

  const soundCounts =
    right.length >= 8 || (right.length >= SHORTEST_BY_SOUND && word[0] === right[0]);
  const isClose = typos <= limit || (soundsRight && soundCounts) || isShuffled(word, right);
  if (!isClose && sharedStart(word, right) < 8) return Infinity;
  const onlyOmits = right.length - word.length === typos;
  return Math.max(0.5, typos - (soundsRight ? 0.2 : 0) - (onlyOmits ? 0.25 : 0));
}

export function typosAllowedIn(right: string): number {
  return right.length >= 8 ? 2 : 1;
}

/** Whether one real word is easily taken for the other: Faith for Fate, Thieves for Thievery. */
export function looksLike(written: string, right: string): boolean {
  const longer = Math.max(written.length, right.length);
  const typos = distance(written, right, 4);
  if (typos <= Math.max(1, longer / 3)) return true;
  const shared = sharedStart(written, right);
  if (shared === 0 || typos === Infinity) return false;
  const sameShape = written.length === right.length && longer >= 5 && typos <= 3;
  return typos <= longer * 0.4 || shared >= 4 || sameShape || soundOf(written) === soundOf(right);
}

/** The same letters, with the first in its place: "drawf", "scepter". */
export function isShuffled(written: string, right: string): boolean {
  const sorted = (word: string): string => [...word].sort().join('');
  const mayBe = written.length === right.length && right.length >= 5 && written[0] === right[0];
  return mayBe && sorted(written) === sorted(right);
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/**
 * Metaphone and its kin drop vowels, which makes too many words sound like a name. This keeps one
 * mark for each syllable.
 */
export const soundOf: (word: string) => string = memoize(
  (word: string) =>
    word
      .replace(/^[gk]n|[gp]h|[cqxzhv]/g, (letters) => SOUNDS.get(letters) as string)
      .replace(/[aeijouy]+/g, 'a')
      .replace(/(.)\1+|a$/g, '$1'),
  2_000,
);

const SOUNDS = new Map(
  Object.entries({
    gn: 'n',
    kn: 'n',
    gh: '',
    ph: 'f',
    v: 'f',
    c: 'k',
    q: 'k',
    x: 'ks',
    z: 's',
    h: '',
  }),
);
