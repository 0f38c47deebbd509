import { LETTERS } from './words';

/** A batch of a text's words. The arrays are used again for the next batch. */
export interface Words {
  count: number;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The same for both cases of an ASCII letter. */
  readonly hashes: Int32Array;
}

/** In units of text. Small batches get the loop compiled early, and stay in the processor's cache. */
const BATCH = 1024;
const LAST_LETTER = 0x36f;

/** For each UTF-16 unit, the code that it is hashed by; 0 if it is no part of a word. */
let codes: Uint16Array | undefined;
let words: Words | undefined;

/** Splits a range of the text into words, and hands them over in batches. */
export function splitWords(
  text: string,
  from: number,
  to: number,
  onBatch: (words: Words) => void,
): void {
  codes ??= letterCodes();
  const batch = (): Int32Array => new Int32Array(BATCH);
  words ??= { count: 0, starts: batch(), ends: batch(), hashes: batch() };
  for (let start = from; start < to; ) {
    let end = Math.min(to, start + BATCH);
    while (end < to && codes[text.charCodeAt(end)] !== 0) end++;
    fill(words, text, start, end, codes);
    onBatch(words);
    start = end;
  }
}

/** This loop sees every letter. It is kept small, so that it is quick even before it is compiled. */
function fill(words: Words, text: string, from: number, to: number, codes: Uint16Array): void {
  const { starts, ends, hashes } = words;
  let count = 0;
  for (let index = from; index < to; index++) {
    let hash = codes[text.charCodeAt(index)] as number;
    if (hash === 0) continue;
    starts[count] = index;
    while (++index < to) {
      const code = codes[text.charCodeAt(index)] as number;
      if (code === 0) break;
      hash = (((hash << 7) | (hash >>> 25)) + hash + code) | 0;
    }
    ends[count] = index;
    hashes[count++] = Math.imul(hash, 0x9e3779b1);
  }
  words.count = count;
}

function letterCodes(): Uint16Array {
  const codes = new Uint16Array(0x10000);
  const units = String.fromCharCode(...new Array(LAST_LETTER + 1).keys());
  for (const { 0: range, index } of units.matchAll(new RegExp(`[${LETTERS}]+`, 'g'))) {
    for (let code = index; code < index + range.length; code++) {
      codes[code] = code < 0x80 ? code | 0x20 : code;
    }
  }
  return codes;
}
