import type { Token } from './tokens';
import { splitLinks } from './vocabulary';
import { SMALL_WORDS } from './words';

/** Some neighbouring words, starting and ending with a main word. */
export interface Run {
  readonly tokens: readonly Token[];
  readonly main: readonly Token[];
  /** The small words before each of `main`. */
  readonly links: readonly string[];
  /** Its capitals show that it is meant as a name. */
  readonly named: boolean;
}

export interface Verdict {
  /** About the number of typos. */
  readonly cost: number;
  /** The words could be meant as they stand, so the fix needs a look. */
  readonly doubtful: boolean;
}

export function runOf(tokens: readonly Token[], startsSentence: () => boolean): Run {
  const main = tokens.filter(({ word }) => !SMALL_WORDS.has(word));
  const named = main.some(
    ({ capitalized }, index) => capitalized && (index > 0 || !startsSentence()),
  );
  return { tokens, main, links: splitLinks(tokens.map(({ word }) => word)).links, named };
}
