import type { Game } from '../catalog/game';
import { memoize } from '../memoize';
import { MarkMemo } from './mark-memo';
import { isOrdinary, type OrdinaryWords } from './ordinary-words';
import { Mark, Triage } from './triage';
import { splitWords, wordsFor } from './word-hashes';
import { LONGEST_WORD } from './words';

/** Called with the start of each word that deserves a closer look, and the marks that say why. */
export type OnSite = (offset: number, marks: number) => void;

/** Two main words whose starts are further apart are not taken for parts of one name. */
const PAIR_REACH = 64;
/** The text is scanned in stretches, each with margins in which cutting a word does no harm. */
const STRETCH = 4096;
const MARGIN = PAIR_REACH + 1;
const SITE_MARKS = ~(Mark.small | Mark.part | Mark.odd | Mark.needsCapital);

/**
 * The one pass over a text. It looks each word's hash up in a memo of marks, so it allocates only
 * for a word or a pair of words that it has not met.
 */
export class Scanner {
  private readonly triage: Triage;
  private readonly ordinary: OrdinaryWords;
  private readonly wordMemo = new MarkMemo();
  private readonly pairMemo = new MarkMemo();
  private readonly words = wordsFor(STRETCH + 2 * MARGIN);
  private readonly marks = new Int32Array(STRETCH + 2 * MARGIN);
  /** The indexes of the few words that have marks, other than small ones. */
  private readonly marked = new Int32Array(STRETCH + 2 * MARGIN);

  constructor(game: Game) {
    this.triage = new Triage(game);
    this.ordinary = game.optIn ? '' : require('../../../../data/built/ordinary.json');
  }

  /**
   * Finds the sites that start in a range, those with any one mark in order. They are the same
   * whatever range they are found in.
   */
  scan(text: string, from: number, to: number, onSite: OnSite): void {
    for (let start = from; start < to; start += STRETCH) {
      const end = Math.min(to, start + STRETCH);
      splitWords(
        text,
        Math.max(0, start - MARGIN),
        Math.min(text.length, end + MARGIN),
        this.words,
      );
      const { marks } = this;
      const marked = this.marked.subarray(0, this.markWords());
      marked.forEach((index) => {
        if ((marks[index] as number) < 0) marks[index] = this.learn(text, index);
      });
      marked.forEach((index) => {
        this.visit(text, index, start, end, onSite);
      });
    }
  }

  /** Fills `marks` and `marked`, and tells how many are marked. A new word is marked -1 for now. */
  private markWords(): number {
    const { wordMemo, ordinary, marks, marked } = this;
    const { count, starts, ends, hashes } = this.words;
    let markedCount = 0;
    for (let index = 0; index < count; index++) {
      const length = (ends[index] as number) - (starts[index] as number);
      const hash = hashes[index] as number;
      let found = wordMemo.get(hash, length);
      if (found < 0 && isOrdinary(ordinary, hash)) found = wordMemo.set(hash, length, 0);
      marks[index] = found;
      // Adds 1 for a marked word, without a branch.
      marked[markedCount] = index;
      const rest = found & ~Mark.small;
      markedCount += (rest | (0 - rest)) >>> 31;
    }
    return markedCount;
  }

  private learn(text: string, index: number): number {
    const { wordMemo, words } = this;
    const start = words.starts[index] as number;
    const length = (words.ends[index] as number) - start;
    const hash = words.hashes[index] as number;
    const known = length > LONGEST_WORD ? 0 : wordMemo.get(hash, length);
    if (known >= 0) return known;
    const word = text.slice(start, start + length).toLowerCase();
    return wordMemo.set(hash, length, this.triage.marksOf(word));
  }

  /** Reports a marked word, and the main word after it if the two are suspect together. */
  private visit(text: string, index: number, from: number, to: number, onSite: OnSite): void {
    const { marks, words } = this;
    const start = words.starts[index] as number;
    let own = marks[index] as number;
    if (own & Mark.needsCapital && !capitalBit(text, start)) own &= ~(Mark.name | Mark.part);
    const isPart = (own & Mark.part) !== 0;
    if (isPart && this.isSuspectPair(text, this.mainWordFrom(index, -1), index))
      own |= Mark.suspect;
    if (own & SITE_MARKS && start >= from && start < to) onSite(start, own);
    if (!isPart) return;
    const next = this.mainWordFrom(index, 1);
    if (next === words.count || !this.isSuspectPair(text, index, next)) return;
    const nextStart = words.starts[next] as number;
    // A marked word has a visit of its own to come.
    if (marks[next] !== 0) marks[next] = (marks[next] as number) | Mark.suspect;
    else if (nextStart >= from && nextStart < to) onSite(nextStart, Mark.suspect);
  }

  /** The nearest main word on one side; -1 or the count of words if there is none. */
  private mainWordFrom(index: number, step: number): number {
    let at = index + step;
    while (at >= 0 && at < this.words.count && (this.marks[at] as number) & Mark.small) at += step;
    return at;
  }

  private isSuspectPair(text: string, first: number, second: number): boolean {
    if (first < 0) return false;
    const { starts, ends, hashes } = this.words;
    const start = starts[first] as number;
    const secondStart = starts[second] as number;
    const end = ends[second] as number;
    if (secondStart - start > PAIR_REACH || end - secondStart > LONGEST_WORD) return false;
    const capitals = capitalBit(text, start) * 2 + capitalBit(text, secondStart);
    const isOdd = ((this.marks[first] as number) | (this.marks[second] as number)) & Mark.odd;
    if (capitals === 0 && second === first + 1 && !isOdd) return false;
    let hash = capitals + (text[ends[first] as number] === '-' ? 4 : 0);
    for (let index = first; index <= second; index++) {
      hash = (Math.imul(hash, 0x2c1b3c6d) + (hashes[index] as number)) | 0;
    }
    let suspect = this.pairMemo.get(hash, end - start);
    if (suspect < 0) {
      const isSuspect = this.triage.isSuspectPair(text.slice(start, end));
      suspect = this.pairMemo.set(hash, end - start, isSuspect ? Mark.suspect : 0);
    }
    // The hash knows of no other punctuation than that hyphen.
    return suspect !== 0 && !/[,.:;!?()|]/.test(text.slice(start, secondStart));
  }
}

export const scannerOf: (game: Game) => Scanner = memoize((game: Game) => new Scanner(game));

/** 1 for a capital. Accented letters all count as capitals, which only costs a closer look. */
function capitalBit(text: string, offset: number): number {
  const code = text.charCodeAt(offset);
  return (code >= 65 && code <= 90) || code > 127 ? 1 : 0;
}
