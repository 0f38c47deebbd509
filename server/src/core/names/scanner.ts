import type { Game } from '../catalog/game';
import { MarkMemo } from './mark-memo';
import type { NearWords } from './near-words';
import { Mark, Triage } from './triage';
import { vocabularyOf } from './vocabulary';
import { splitWords, type Words } from './word-hashes';
import { LONGEST_WORD } from './words';

/** Called with the start of each word that deserves a closer look, and the marks that say why. */
export type OnSite = (offset: number, marks: number) => void;

/** Two main words whose starts are further apart are not taken for parts of one name. */
const PAIR_REACH = 64;
const SITE_MARKS = ~(Mark.small | Mark.part | Mark.odd | Mark.needsCapital);

/**
 * The one pass over a text. It looks each word's hash up in a memo of marks, so it allocates only
 * for a word or a pair of words that it has not met.
 */
export class Scanner {
  private readonly triage: Triage;
  private readonly marked: ReadonlySet<string>;
  private readonly sought: NearWords;
  private readonly words = new MarkMemo();
  private readonly pairs = new MarkMemo();
  /** The last main word. Its hash goes on to cover the small words after it. */
  private readonly previous = { start: 0, marks: 0, hash: 0, hasLink: false };

  /** `keywords` gives more marks, from `Mark.keyword` up, to some lower-case words. */
  constructor(
    game: Game,
    private readonly keywords: ReadonlyMap<string, number> = new Map(),
  ) {
    this.triage = new Triage(game);
    this.marked = new Set([...this.triage.markedWords(), ...keywords.keys()]);
    this.sought = vocabularyOf(game).sought;
  }

  /** Finds the sites that start in a range. They are the same whatever range they are found in. */
  scan(text: string, from: number, to: number, onSite: OnSite): void {
    const inRange: OnSite = (offset, marks) => {
      if (offset >= from && offset < to) onSite(offset, marks);
    };
    this.previous.start = -PAIR_REACH - 1;
    // Reading starts and ends out of reach of the range, where cutting a word in half does no harm.
    const end = Math.min(text.length, to + LONGEST_WORD + 1);
    splitWords(text, Math.max(0, from - PAIR_REACH - 1), end, (words) =>
      this.markWords(text, words, inRange),
    );
  }

  private markWords(text: string, { count, starts, ends, hashes }: Words, onSite: OnSite): void {
    const { words, previous } = this;
    for (let index = 0; index < count; index++) {
      const start = starts[index] as number;
      const end = ends[index] as number;
      const hash = hashes[index] as number;
      const length = Math.min(end - start, LONGEST_WORD + 1);
      let marks = words.get(hash, length);
      if (marks < 0) marks = words.set(hash, length, this.marksOf(text, start, end));
      if (marks & Mark.needsCapital && !capitalBit(text, start)) marks &= ~(Mark.name | Mark.part);
      if (marks & Mark.small) {
        previous.hash = (Math.imul(previous.hash, 31) + hash) | 0;
        previous.hasLink = true;
      } else {
        if ((marks | previous.marks) & Mark.part) {
          marks |= this.pairMarks(text, start, end, hash, marks);
        }
        previous.start = start;
        previous.marks = marks;
        previous.hash = hash;
        previous.hasLink = false;
      }
      if (marks & SITE_MARKS) onSite(start, marks);
    }
  }

  private marksOf(text: string, start: number, end: number): number {
    if (end - start > LONGEST_WORD) return 0;
    const word = text.slice(start, end).toLowerCase();
    const mayHaveMarks =
      this.marked.has(word) ||
      (word.endsWith('s') && this.marked.has(word.slice(0, -1))) ||
      this.sought.mayBeNear(word) ||
      /[^\0-\x7f]/.test(word);
    return mayHaveMarks ? this.triage.marksOf(word) | (this.keywords.get(word) ?? 0) : 0;
  }

  /** `Mark.suspect`, if this word and the main word before it may be part of a slip. */
  private pairMarks(text: string, start: number, end: number, hash: number, marks: number): number {
    const { pairs, previous } = this;
    if (start - previous.start > PAIR_REACH || end - start > LONGEST_WORD) return 0;
    const capitals = capitalBit(text, previous.start) * 2 + capitalBit(text, start);
    if (capitals === 0 && !previous.hasLink && !((marks | previous.marks) & Mark.odd)) return 0;
    const key = Math.imul(previous.hash + capitals, 0x2c1b3c6d) ^ hash;
    let suspect = pairs.get(key, end - start);
    if (suspect < 0) {
      const isSuspect = this.triage.isSuspectPair(text.slice(previous.start, end));
      suspect = pairs.set(key, end - start, isSuspect ? Mark.suspect : 0);
    }
    // The hashes know nothing of what stands between the words.
    return suspect && /[,.:;!?()|]/.test(text.slice(previous.start, start)) ? 0 : suspect;
  }
}

/** 1 for a capital. Accented letters all count as capitals, which only costs a closer look. */
function capitalBit(text: string, offset: number): number {
  const code = text.charCodeAt(offset);
  return (code >= 65 && code <= 90) || code > 127 ? 1 : 0;
}
