import type { Game } from '../catalog/game';
import { memoize, once } from '../memoize';
import { matchAt, type Span } from '../text';

import {
  byFirstWord,
  itemNamesOf,
  raceWordsOf,
  type Spelling,
  type Spellings,
  spellingsOf,
} from './spellings';
import { isUnmistakable, vocabularyOf } from './vocabulary';
import { GAP, LETTERS, wordMatchesOf, wordsOf } from './words';

/** A rightly spelled name, in any letter case. It may be a name of another game. */
export interface Mention extends Span {
  /** Bare. */
  readonly name: string;
  readonly spelling: Spelling;
}

/** In the text, with its gaps. */
const LONGEST_NAME = 160;
const FIRST_WORD = new RegExp(`[${LETTERS}]{1,40}`, 'y');

/** The longest name that starts at this word. */
export function mentionAt(text: string, offset: number, game: Game): Mention | undefined {
  const word = matchAt(FIRST_WORD, text, offset)?.[0].toLowerCase() ?? '';
  let ahead: string | undefined;
  for (const spelling of spellingsFrom(word, game)) {
    const isOneWord = spelling.text.length <= word.length;
    // Compiling a pattern costs far more than seeing that its last word is not there.
    ahead ??= isOneWord ? undefined : text.slice(offset, offset + LONGEST_NAME).toLowerCase();
    if (!isOneWord && !ahead?.includes(lastWordOf(spelling))) continue;
    const written = isOneWord ? word : matchAt(patternOf(spelling), text, offset)?.[0];
    if (!written) continue;
    const name = spelling.name ?? spelling.text;
    return { start: offset, end: offset + written.length, name, spelling };
  }
  return undefined;
}

/** The spellings that start with this lower-case word or its singular, the longest first. */
export function spellingsFrom(word: string, game: Game): readonly Spelling[] {
  return lookUpIn(game)(word);
}

const lookUpIn = memoize((game: Game) =>
  memoize((word: string): readonly Spelling[] => {
    const spellings = exactlyFrom(word, game);
    if (spellings.length > 0 || !word.endsWith('s')) return spellings;
    return exactlyFrom(word.slice(0, -1), game).filter(({ form }) => form !== 'race');
  }, 20_000),
);

export function firstWordsOf(game: Game): string[] {
  return [...usualSpellings().keys(), ...ownSpellings(game).keys()];
}

function exactlyFrom(word: string, game: Game): readonly Spelling[] {
  const usual = usualSpellings().get(word);
  const own = ownSpellings(game).get(word);
  const target = vocabularyOf(game).targetsWith(word)[0];
  if (!own && !target) return usual ?? [];
  const all = [...(usual ?? []), ...(own ?? [])].sort((a, b) => b.text.length - a.text.length);
  if (target && isUnmistakable(word, target)) {
    all.push({ text: word, name: target.name, form: 'word' });
  }
  return all;
}

/** The item names of every game that is not opt-in. */
const usualSpellings = once(
  (): Spellings => new Map(require('../../../../data/built/spellings.json')),
);

/** The game's races, and the item names that only an opt-in game has. */
const ownSpellings = memoize((game: Game): Spellings => {
  const races = game.races.flatMap((race) =>
    raceWordsOf(race).map((text): Spelling => ({ text, name: race.name, form: 'race' })),
  );
  const names = itemNamesOf(game).filter((name) => vocabularyOf(game).isObscure(name));
  return byFirstWord([...races, ...[...spellingsOf(names).values()].flat()]);
});

const lastWordOf = memoize(({ text }: Spelling): string => wordsOf(text).at(-1) ?? '');

/** Matches the spelling with any gaps, and with a plural on its head or at its end. */
const patternOf = memoize(({ text }: Spelling): RegExp => {
  let source = '';
  let done = 0;
  for (const { 0: word, index } of wordMatchesOf(text)) {
    const gap = text.slice(done, index).replace(/[^\w ]/g, '\\$&');
    if (source && word === 'of') source += 's?';
    if (source) source += gap === ' ' ? GAP : `(?:${GAP}|${gap})`;
    source += word;
    done = index + word.length;
  }
  const plural = source.endsWith('s') ? '(?:es)?' : 's?';
  return new RegExp(`${source}${plural}(?![${LETTERS}])`, 'iy');
});
