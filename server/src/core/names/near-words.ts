import { lettersOf, needMoreTypos } from './distance';
import { SHORTEST_BY_SOUND, slipCost, typosAllowedIn } from './likeness';
import { LONGEST_WORD, unaccented } from './words';

interface Entry {
  readonly word: string;
  readonly letters: number;
  /** The letters that a slip with the one more typo, allowed for the sound's sake, keeps. */
  readonly firm: number;
  /** How many letters a slip of the bucket's length may lack or add, whatever it sounds like. */
  readonly typos: number;
  /** That length needs the one more typo. */
  readonly needsSound: boolean;
}

/** Shorter words are near too many others. */
const SHORTEST = 4;
const NONE: readonly string[] = [];
const FIRM_CONSONANTS = lettersOf('bdlmnrtw');

/** A set of words in which to find those that a written word may be a slip for. */
export class NearWords {
  /** By each of their first two letters, since a slip hardly ever changes both. */
  private readonly byLetter = Array.from({ length: 32 }, () => new Set<string>());
  /** The same, split by the length of the slip. Each is made on first use. */
  private readonly buckets = new Array<Entry[] | undefined>(32 * (LONGEST_WORD + 1)).fill(
    undefined,
  );

  /** All words must be added before the first search. */
  add(word: string): void {
    for (const place of [0, 1]) this.byLetter[word.charCodeAt(place) & 31]?.add(word);
  }

  /** With the word itself, if it is one of them. */
  near(word: string): readonly string[] {
    const plain = unaccented(word);
    const found = this.candidatesFor(plain, 0, plain.length);
    return found === NONE ? NONE : found.filter((right) => slipCost(word, right) < Infinity);
  }

  /** A quick test of the word in this range, in any letter case. If it fails, `near` gives nothing. */
  mayBeNear(text: string, from: number, to: number): boolean {
    for (let index = from; index < to; index++) if (text.charCodeAt(index) > 127) return true;
    return this.candidatesFor(text, from, to) !== NONE;
  }

  /** By length and letters alone, which leaves none for nearly every word. */
  private candidatesFor(text: string, from: number, to: number): readonly string[] {
    const length = to - from;
    if (length < SHORTEST || length > LONGEST_WORD) return NONE;
    const letters = lettersOf(text, from, to);
    let found: string[] | undefined;
    for (let place = 0; place < 2; place++) {
      const letter = text.charCodeAt(from + place) & 31;
      const bucket = this.buckets[length * 32 + letter] ?? this.fillBucket(letter, length);
      for (let index = 0; index < bucket.length; index++) {
        const entry = bucket[index] as Entry;
        const maySound = ((letters ^ entry.letters) & entry.firm) === 0;
        if (entry.needsSound && !maySound) continue;
        const typos = maySound ? entry.typos + 1 : entry.typos;
        if (needMoreTypos(letters, entry.letters, length - entry.word.length, typos)) continue;
        found ??= [];
        if (!found.includes(entry.word)) found.push(entry.word);
      }
    }
    return found ?? NONE;
  }

  private fillBucket(letter: number, length: number): Entry[] {
    const bucket: Entry[] = [];
    for (const word of this.byLetter[letter] as Set<string>) {
      const typos = typosAllowedIn(word);
      const firm = word.length < SHORTEST_BY_SOUND ? ~0 : FIRM_CONSONANTS;
      const excess = Math.abs(word.length - length) - typos;
      if (excess <= 1)
        bucket.push({ word, letters: lettersOf(word), firm, typos, needsSound: excess === 1 });
    }
    this.buckets[length * 32 + letter] = bucket;
    return bucket;
  }
}
