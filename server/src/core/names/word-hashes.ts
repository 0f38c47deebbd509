import { once } from '../memoize';
import { LETTERS } from './words';

/**
 * The words of the stretch of text that was split last. They are numbered 1, 3, 5 and so on, which
 * spares the loop a division: a word starts at `bounds[word - 1]` and ends at `bounds[word]`.
 */
export interface Words {
  readonly bounds: Int32Array;
  /** The same for both cases of an ASCII letter. */
  readonly hashes: Int32Array;
  /** Gives a number above the last word's. A word that the range cuts is taken as it is cut. */
  split(text: string, from: number, to: number): number;
}

export const LONGEST_STRETCH = 8192;
const LAST_LETTER = 0x36f;
/** A product with this has high bits that depend on all bits of the other number. */
export const SPREAD = 0x9e3779b1 | 0;

type Copy = (text: string, units: Uint16Array) => void;

let copyUnits: Copy = (text, units) => {
  for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
};

/** For a host that can put a text's UTF-16 units at the start of an array faster than a loop does. */
export function copyUnitsWith(copy: Copy): void {
  copyUnits = copy;
}

/**
 * The loop here sees every letter. It has no branch, since a processor cannot guess where words end.
 * It reads an array, since a string is asked for its layout at each letter. And there is one of it,
 * since V8 then compiles its arrays in as constants.
 */
export const sharedWords: () => Words = once((): Words => {
  const codes = letterCodes();
  const units = new Uint16Array(LONGEST_STRETCH);
  const bounds = new Int32Array(LONGEST_STRETCH + 1);
  const hashes = new Int32Array(LONGEST_STRETCH + 1);
  const split = (text: string, from: number, to: number): number => {
    copyUnits(text.slice(from, to), units);
    // Odd inside a word.
    let bound = 0;
    let hash = 0;
    // With `| 0`, V8 drops its checks for overflow.
    for (let index = 0, length = (to - from) | 0; index < length; index = (index + 1) | 0) {
      const code = codes[units[index] as number] as number;
      const onesIfLetter = code >> 31;
      bounds[bound] = (from + index) | 0;
      hashes[bound] = hash;
      bound = (bound + ((bound ^ onesIfLetter) & 1)) | 0;
      hash = (((hash << 5) | (hash >>> 27)) & onesIfLetter) ^ code;
    }
    bounds[bound] = to;
    hashes[bound] = hash;
    return bound + 1;
  };
  return { bounds, hashes, split };
});

export function hashOf(word: string): number {
  const words = sharedWords();
  words.split(word, 0, word.length);
  return words.hashes[1] as number;
}

/** The hashes of many words, which is much faster than asking for each. */
export function hashesOf(list: readonly string[]): Set<number> {
  const { split, hashes } = sharedWords();
  const found = new Set<number>();
  const text = `${list.join(' ')} `;
  for (let from = 0, to = 0; from < text.length; from = to) {
    to = text.lastIndexOf(' ', from + LONGEST_STRETCH - 1) + 1;
    const limit = split(text, from, to);
    for (let word = 1; word < limit; word += 2) found.add(hashes[word] as number);
  }
  return found;
}

/** Of every unit in a range, as it is written. */
export function exactHashOf(text: string, from: number, to: number): number {
  let hash = 0;
  for (let index = from; index < to; index++)
    hash = Math.imul(hash, SPREAD) ^ text.charCodeAt(index);
  return hash;
}

/**
 * For each UTF-16 unit, the negative number that it is hashed by; 0 if it is no part of a word. The
 * numbers look random, so that the loop need not multiply.
 */
function letterCodes(): Int32Array {
  const codes = new Int32Array(0x10000);
  const units = String.fromCharCode(...new Array(LAST_LETTER + 1).keys());
  for (const { 0: range, index } of units.matchAll(new RegExp(`[${LETTERS}]+`, 'g'))) {
    for (let unit = index; unit < index + range.length; unit++) {
      const spread = Math.imul(unit < 0x80 ? unit | 0x20 : unit, SPREAD);
      codes[unit] = (Math.imul(spread ^ (spread >>> 15), SPREAD) >>> 1) | (1 << 31);
    }
  }
  return codes;
}
