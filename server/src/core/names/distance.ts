import { limited } from 'talisman/metrics/damerau-levenshtein';

/** The typos between two words, a swap of neighbours being one; Infinity if over the limit. */
export function distance(a: string, b: string, limit: number): number {
  const growth = a.length - b.length;
  if (Math.abs(growth) > limit) return Infinity;
  if (needMoreTypos(lettersOf(a), lettersOf(b), growth, limit)) return Infinity;
  const typos = limited(limit, a, b);
  return typos <= limit ? typos : Infinity;
}

/** One bit for each letter in the range, in either case. Other characters share those bits. */
export function lettersOf(text: string, from: number = 0, to: number = text.length): number {
  let letters = 0;
  for (let index = from; index < to; index++) letters |= 1 << text.charCodeAt(index);
  return letters & 0x7ffffff;
}

/**
 * Whether a word with these letters, `growth` longer than one with the others, is surely further
 * from it. A typo that shortens a word brings in no letter, and one that lengthens it loses none.
 */
export function needMoreTypos(
  letters: number,
  others: number,
  growth: number,
  typos: number,
): boolean {
  let lacking = others & ~letters;
  let added = letters & ~others;
  for (let left = growth > 0 ? typos - growth : typos; left > 0; left--) lacking &= lacking - 1;
  for (let left = growth < 0 ? typos + growth : typos; left > 0; left--) added &= added - 1;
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
