import { limited } from 'talisman/metrics/damerau-levenshtein';

/** The typos between two words, a swap of neighbours being one; Infinity if over the limit. */
export function distance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return Infinity;
  if (differInMoreLetters(lettersOf(a), lettersOf(b), limit)) return Infinity;
  const typos = limited(limit, a, b);
  return typos <= limit ? typos : Infinity;
}

/** One bit for each letter that the word has. Other characters share those bits. */
export function lettersOf(word: string): number {
  let letters = 0;
  for (let index = 0; index < word.length; index++) letters |= 1 << word.charCodeAt(index);
  return letters & 0x7ffffff;
}

/** A typo brings in one letter at most, and takes away one. */
export function differInMoreLetters(letters: number, others: number, typos: number): boolean {
  let lacking = others & ~letters;
  let added = letters & ~others;
  for (let left = typos; left > 0 && (lacking | added) !== 0; left--) {
    lacking &= lacking - 1;
    added &= added - 1;
  }
  return (lacking | added) !== 0;
}

/** The candidates that are fewest typos away, in any letter case; none if all are over the limit. */
export function nearest(word: string, candidates: Iterable<string>, limit: number): string[] {
  const lower = word.toLowerCase();
  let best: string[] = [];
  let fewest = limit;
  for (const candidate of candidates) {
    const typos = distance(lower, candidate.toLowerCase(), fewest);
    if (typos < fewest) [best, fewest] = [[], typos];
    if (typos === fewest) best.push(candidate);
  }
  return best;
}
