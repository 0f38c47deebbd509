import type { Game } from '../catalog/game';
import { memoize } from '../memoize';
import { touches } from '../text';
import { judgeName } from './judge';
import { judgeWord } from './judge-word';
import { Run, type Verdict } from './run';
import type { Token } from './tokens';
import { standsAlone, type Target, vocabularyOf } from './vocabulary';
import { SMALL_WORDS } from './words';

export interface Reading extends Verdict {
  readonly run: Run;
  readonly target: Target;
  /** The one word of the target that is meant, if not all of it. */
  readonly word?: string;
  /** Its words are right, but hyphens stand for the name's blanks. */
  readonly hyphenated?: boolean;
}

const HYPHENATED = { cost: 0.5, doubtful: false, hyphenated: true };

/** Every way to read the words around this place as a slip. */
export function readingsOf(
  text: string,
  phrase: readonly Token[],
  offset: number,
  game: Game,
): Reading[] {
  const vocabulary = vocabularyOf(game);
  const main = phrase.filter(({ word }) => !SMALL_WORDS.has(word));
  const place = main.findIndex((token) => touches(token, offset));
  if (place < 0) return [];
  const wordAt = (step: number): string => main[place + step]?.word ?? '';
  const here = wordAt(0);
  const before = wordAt(-1);
  const after = wordAt(1);
  const nearHere = vocabulary.near(here);
  const keys = [here, before, after].concat(
    nearHere,
    before ? vocabulary.near(before + here) : [],
    after ? vocabulary.near(here + after) : [],
  );
  const targets = new Set<Target>();
  for (const key of keys) for (const target of vocabulary.targetsWith(key)) targets.add(target);

  /** The runs of so many main words that hold the word here. */
  const runsOf = memoize((length: number): Run[] => {
    const runs: Run[] = [];
    const lastFirst = Math.min(place, main.length - length);
    for (let first = Math.max(0, place - length + 1); first <= lastFirst; first++) {
      runs.push(new Run(text, phrase, main.slice(first, first + length)));
    }
    return runs;
  });

  const isMissing = (word: string): boolean => !main.some((token) => token.word === word);
  const readings: Reading[] = [];
  const add = (verdict: Verdict | undefined, run: Run, target: Target, word?: string): void => {
    if (verdict) readings.push({ run, target, word, ...verdict });
  };
  for (const target of targets) {
    const size = target.words.length;
    // Thousands of obscure names share a word, and only one typo in them counts.
    if (target.obscure && target.words.filter(isMissing).length > 1) continue;
    // One word may be the whole name, and otherwise a slip has one word more or less at most.
    for (const length of new Set([1, Math.max(1, size - 1), size, size + 1])) {
      for (const run of runsOf(length)) {
        const word = target.form === 'race' ? target.text : undefined;
        add(judgeName(run, target, vocabulary), run, target, word);
        if (isHyphenated(text, run, target)) add(HYPHENATED, run, target);
      }
    }
    for (const word of nearHere) {
      if (!standsAlone(word, target)) continue;
      const run = runsOf(1)[0] as Run;
      add(judgeWord(run, word, target), run, target, word);
    }
  }
  return readings;
}

/** "Frost-Brand", but not "Frost-Brand-wielding", where the hyphens are grammar. */
function isHyphenated(text: string, run: Run, target: Target): boolean {
  if (run.joined !== target.joined || target.form || target.obscure || !run.named) return false;
  const hyphenated = target.text.replaceAll(' ', '-').toLowerCase();
  const isAlone = text[run.start - 1] !== '-' && text[run.end] !== '-';
  return isAlone && target.text.includes(' ') && run.written.toLowerCase() === hyphenated;
}
