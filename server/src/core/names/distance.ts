import { limited } from 'talisman/metrics/damerau-levenshtein';

/** The typos between two words, a swap of neighbours being one; Infinity if over the limit. */
export function distance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return Infinity;
  const typos = limited(limit, a, b);
  return typos <= limit ? typos : Infinity;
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
