import type { Game } from '../catalog/game';
import { memoize } from '../memoize';
import { MarkMemo } from './mark-memo';
import { ANY_INITIAL, initialMark, Mark } from './marks';
import { type OrdinaryWords, ordinaryWords } from './ordinary-words';
import { Triage } from './triage';
import { exactHashOf, hashesOf, LONGEST_STRETCH, sharedWords } from './word-hashes';
import { LONGEST_WORD, SMALL_WORDS } from './words';

/** Called with the start of each word that deserves a closer look, and the marks that say why. */
export type OnSite = (offset: number, marks: number) => void;

/** Two main words whose starts are further apart are not taken for parts of one name. */
const PAIR_REACH = 64;
/** The text is scanned in stretches, each with margins in which cutting a word does no harm. */
const MARGIN = PAIR_REACH + 1;
const STRETCH = LONGEST_STRETCH - 2 * MARGIN;
const SITE_MARKS = ~(Mark.part | Mark.odd | Mark.needsCapital | ANY_INITIAL);

/**
 * The one pass over a text. It sifts out the ordinary words by their hashes, and looks the others up
 * in a memo of marks, so it allocates only for a word or a pair of words that it has not met.
 */
export class Scanner {
  private readonly triage: Triage;
  private readonly ordinary: OrdinaryWords;
  private readonly small: ReadonlySet<number> = hashesOf([...SMALL_WORDS]);
  private readonly wordMemo = new MarkMemo();
  private readonly pairMemo = new MarkMemo();
  private readonly words = sharedWords();
  /** The stretch's words have numbers below this. */
  private limit = 0;
  private readonly marks = new Int32Array(this.words.hashes.length);

  constructor(game: Game) {
    this.triage = new Triage(game);
    // Triage is slow until it is compiled, and the build's list spares it most of a text's words.
    this.ordinary = ordinaryWords(
      game.optIn ? '' : require('../../../../data/built/ordinary.json'),
    );
  }

  /**
   * Finds the sites that start in a range, those with any one mark in order. What is read at them
   * is the same whatever range they are found in.
   */
  scan(text: string, from: number, to: number, onSite: OnSite): void {
    const { words } = this;
    for (let start = from; start < to; start += STRETCH) {
      const end = Math.min(to, start + STRETCH);
      this.limit = words.split(
        text,
        Math.max(0, start - MARGIN),
        Math.min(text.length, end + MARGIN),
      );
      const listedCount = this.ordinary.sift(this.limit);
      this.markAll(text, listedCount);
      this.visitAll(text, listedCount, start, end, onSite);
    }
  }

  private markAll(text: string, listedCount: number): void {
    const { marks } = this;
    const { listed } = this.ordinary;
    marks.fill(0, 0, this.limit);
    for (let at = 0; at < listedCount; at++) {
      const word = listed[at] as number;
      marks[word] = this.marksOf(text, word);
    }
  }

  private marksOf(text: string, word: number): number {
    const { wordMemo, words } = this;
    const start = words.bounds[word - 1] as number;
    const length = (words.bounds[word] as number) - start;
    if (length > LONGEST_WORD) return 0;
    const hash = words.hashes[word] as number;
    const known = wordMemo.get(hash, length);
    // Not before its second use, as most new words have no other and would only push one out.
    if (known === 0) this.ordinary.add(hash);
    if (known >= 0) return known;
    return wordMemo.set(hash, length, this.triage.marksOf(text, start, start + length, hash));
  }

  private visitAll(
    text: string,
    listedCount: number,
    from: number,
    to: number,
    onSite: OnSite,
  ): void {
    for (let at = 0; at < listedCount; at++) {
      const word = this.ordinary.listed[at] as number;
      if (this.marks[word] !== 0) this.visit(text, word, from, to, onSite);
    }
  }

  /** Reports a marked word, and the main word after it if the two are suspect together. */
  private visit(text: string, word: number, from: number, to: number, onSite: OnSite): void {
    const { marks, words } = this;
    const start = words.bounds[word - 1] as number;
    let own = marks[word] as number;
    if (own & ANY_INITIAL && own & this.initialAfter(text, word)) own |= Mark.name;
    if (own & Mark.needsCapital && !hasCapital(text, start)) own &= ~(Mark.name | Mark.part);
    const isPart = (own & Mark.part) !== 0;
    if (isPart && this.isSuspectPair(text, this.mainWordFrom(word, -2), word)) own |= Mark.suspect;
    if (own & SITE_MARKS && start >= from && start < to) onSite(start, own);
    if (!isPart) return;
    const next = this.mainWordFrom(word, 2);
    if (next >= this.limit || !this.isSuspectPair(text, word, next)) return;
    const nextStart = words.bounds[next - 1] as number;
    // A marked word has a visit of its own to come.
    if (marks[next] !== 0) marks[next] = (marks[next] as number) | Mark.suspect;
    else if (nextStart >= from && nextStart < to) onSite(nextStart, Mark.suspect);
  }

  /** Where the stretch ends first, any word may follow. */
  private initialAfter(text: string, word: number): number {
    if (word + 2 >= this.limit) return ANY_INITIAL;
    return initialMark(text.charCodeAt(this.words.bounds[word + 1] as number));
  }

  /** The nearest main word on one side; a number out of range if there is none. */
  private mainWordFrom(word: number, step: number): number {
    const { hashes } = this.words;
    let at = word + step;
    while (at >= 0 && at < this.limit && this.small.has(hashes[at] as number)) at += step;
    return at;
  }

  private isSuspectPair(text: string, first: number, second: number): boolean {
    if (first < 0) return false;
    const { bounds } = this.words;
    const start = bounds[first - 1] as number;
    const secondStart = bounds[second - 1] as number;
    const end = bounds[second] as number;
    if (secondStart - start > PAIR_REACH || end - secondStart > LONGEST_WORD) return false;
    const isOdd = ((this.marks[first] as number) | (this.marks[second] as number)) & Mark.odd;
    const isLowerCase = !hasCapital(text, start) && !hasCapital(text, secondStart);
    if (isLowerCase && second === first + 2 && !isOdd) return false;
    const hash = exactHashOf(text, start, end);
    const known = this.pairMemo.get(hash, end - start);
    if (known >= 0) return known !== 0;
    const isSuspect = this.triage.isSuspectPair(text.slice(start, end));
    this.pairMemo.set(hash, end - start, isSuspect ? Mark.suspect : 0);
    return isSuspect;
  }
}

export const scannerOf: (game: Game) => Scanner = memoize((game: Game) => new Scanner(game));

/** Accented letters all count as capitals, which only costs a closer look. */
function hasCapital(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return (code >= 65 && code <= 90) || code > 127;
}
