import { once } from '../memoize';
import { LETTERS } from './words';

/** The words of a stretch of text. The arrays are used again for the next stretch. */
export interface Words {
  count: number;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The same for both cases of an ASCII letter. */
  readonly hashes: Int32Array;
}

const LAST_LETTER = 0x36f;

/** Room for the words of this many units of text. */
export function wordsFor(length: number): Words {
  const array = (): Int32Array => new Int32Array(length);
  return { count: 0, starts: array(), ends: array(), hashes: array() };
}

/** Splits a range of the text into words. One that the range cuts is taken as it is cut. */
export function splitWords(text: string, from: number, to: number, words: Words): void {
  words.count = split(text, from, to, letterCodes(), words);
}

/** This loop sees every letter. It is kept small, so that it is quick even before it is compiled. */
function split(text: string, from: number, to: number, codes: Uint16Array, words: Words): number {
  const { starts, ends, hashes } = words;
  let count = 0;
  for (let index = from; index < to; index++) {
    let hash = codes[text.charCodeAt(index)] as number;
    if (hash === 0) continue;
    starts[count] = index;
    while (++index < to) {
      const code = codes[text.charCodeAt(index)] as number;
      if (code === 0) break;
      hash = Math.imul(hash, 0x01000193) ^ code;
    }
    ends[count] = index;
    hashes[count++] = hash;
  }
  return count;
}

/** For each UTF-16 unit, the code that it is hashed by; 0 if it is no part of a word. */
const letterCodes = once((): Uint16Array => {
  const codes = new Uint16Array(0x10000);
  const units = String.fromCharCode(...new Array(LAST_LETTER + 1).keys());
  for (const { 0: range, index } of units.matchAll(new RegExp(`[${LETTERS}]+`, 'g'))) {
    for (let code = index; code < index + range.length; code++) {
      codes[code] = code < 0x80 ? code | 0x20 : code;
    }
  }
  return codes;
});
