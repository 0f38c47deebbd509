import type { Game } from '../catalog/game';
import { Mark, Triage } from './triage';
import { LETTERS, LONGEST_WORD } from './words';

/** The start of a word that deserves a closer look, and why. */
export interface Site {
  offset: number;
  readonly marks: number;
}

/** Two main words whose starts are further apart are not taken for parts of one name. */
const PAIR_REACH = 64;
const MEMO_BITS = 17;
const MARK_BITS = 11;
const ALL_MARKS = (1 << MARK_BITS) - 1;
const SITE_MARKS = ALL_MARKS & ~(Mark.small | Mark.part | Mark.odd);
const HASH_PRIME = 0x01000193;

/**
 * The one pass over a text. It hashes each word and looks the hash up in a memo of marks, so it
 * allocates only for a word or a pair that it has not met, and for the sites that it finds.
 */
export class Scanner {
  private readonly triage: Triage;
  /** A slot, chosen by a hash's high bits, holds its low bits, the word's length and the marks. */
  private readonly memo = new Int32Array(1 << MEMO_BITS);
  private readonly codes = letterCodes();

  /** `keywords` gives more marks, from `Mark.keyword` up, to some lower-case words. */
  constructor(
    game: Game,
    private readonly keywords: ReadonlyMap<string, number> = new Map(),
  ) {
    this.triage = new Triage(game);
  }

  /** The sites that start in this range. They are the same whatever range they are found in. */
  scan(text: string, from: number = 0, to: number = text.length): Site[] {
    const { codes, memo } = this;
    const sites: Site[] = [];
    const length = text.length;
    // Reading starts out of reach of the range, where cutting a word in half does no harm.
    let index = Math.max(0, from - PAIR_REACH - 1);
    let previousStart = -PAIR_REACH - 1;
    let previousMarks = 0;
    /** Of the previous main word and the small words since. */
    let pairHash = 0;
    let hasLink = false;
    while (index < to) {
      let code = codes[text.charCodeAt(index)] as number;
      if (code === 0) {
        index++;
        continue;
      }
      const start = index;
      let hash = 0x1c9dc5;
      do {
        hash = Math.imul(hash ^ code, HASH_PRIME);
        code = ++index < length ? (codes[text.charCodeAt(index)] as number) : 0;
      } while (code !== 0);

      const tag = (hash << 16) | (((index - start) & 31) << MARK_BITS);
      const slot = slotOf(hash);
      const entry = memo[slot] as number;
      let marks = entry & ALL_MARKS;
      if (entry - marks !== tag) {
        marks = this.marksOf(text, start, index);
        memo[slot] = tag | marks;
      }

      if (marks & Mark.small) {
        pairHash = (Math.imul(pairHash, 31) + hash) | 0;
        hasLink = true;
      } else {
        const either = marks | previousMarks;
        if (either & Mark.part && start - previousStart <= PAIR_REACH) {
          const capitals = capitalBit(text, previousStart) * 2 + capitalBit(text, start);
          if (capitals !== 0 || hasLink || either & Mark.odd) {
            const key =
              Math.imul(Math.imul(pairHash, 4) + capitals + (pairHash >>> 30), 961) ^ hash;
            marks |= this.pairMarks(text, previousStart, index, key);
          }
        }
        previousStart = start;
        previousMarks = marks;
        pairHash = hash;
        hasLink = false;
      }
      if (marks & SITE_MARKS && start >= from) sites.push({ offset: start, marks });
    }
    return sites;
  }

  private marksOf(text: string, start: number, end: number): number {
    if (end - start > LONGEST_WORD) return 0;
    const word = text.slice(start, end).toLowerCase();
    return this.triage.marksOf(word) | (this.keywords.get(word) ?? 0);
  }

  private pairMarks(text: string, start: number, end: number, hash: number): number {
    if (end - start > PAIR_REACH + LONGEST_WORD) return 0;
    // No word's length is 0 in a tag but those of 32 letters, whose hashes would have to agree too.
    const tag = (hash << 16) | Mark.small;
    const slot = slotOf(hash);
    if (((this.memo[slot] as number) & ~Mark.suspect) !== tag) {
      const isSuspect = this.triage.isSuspectPair(text.slice(start, end));
      this.memo[slot] = tag | (isSuspect ? Mark.suspect : 0);
    }
    return (this.memo[slot] as number) & Mark.suspect;
  }
}

function slotOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - MEMO_BITS);
}

/** 1 for a capital. Accented letters all count as capitals, which only costs a closer look. */
function capitalBit(text: string, offset: number): number {
  const code = text.charCodeAt(offset);
  return code < 97 || code > 122 ? 1 : 0;
}

/** For each UTF-16 unit, 0 if it is no part of a word, and one code for both cases of an ASCII letter. */
function letterCodes(): Uint16Array {
  const codes = new Uint16Array(0x10000);
  const units = String.fromCharCode(...new Array(0x370).keys());
  for (const { 0: range, index } of units.matchAll(new RegExp(`[${LETTERS}]+`, 'g'))) {
    for (let code = index; code < index + range.length; code++) {
      codes[code] = code < 0x80 ? code | 0x20 : code;
    }
  }
  return codes;
}
