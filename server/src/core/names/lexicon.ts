import { GAMES } from '../catalog/game';
import { memoize, once } from '../memoize';
import { searchFrom, type WordList } from './word-list';
import { wordsOf } from './words';

/** `common`, `rare` and `proper` words are English; `game` words are only the games' own. */
export type WordKind = 'common' | 'rare' | 'proper' | 'game';

const wordList = once((): WordList<WordKind> => require('../../../../data/built/words.json'));
const terms = once(() => new Set<string>(require('../../../../data/built/terms.json')));
const gamesByName = once(
  () => new Map<string, string[]>(require('../../../../data/built/games-by-name.json')),
);
const lookAlikes = once((): [id: string, names: string[]][] =>
  require('../../../../data/built/look-alikes.json'),
);

/** Undefined for a lower-case word that is neither English nor in a game. */
export const kindOfWord: (word: string) => WordKind | undefined = memoize(
  (word: string) =>
    searchFrom(wordList(), word, (found, kind) => (found === word ? kind : null)) ?? undefined,
  20_000,
);

/** Plurals count, since the list has none for names or for the games' words. */
export function isKnown(word: string): boolean {
  if (kindOfWord(word)) return true;
  const kind = word.endsWith('s') && kindOfWord(word.slice(0, -1));
  return kind === 'game' || kind === 'proper';
}

/** A word of the dictionary, as opposed to somebody's name. */
export function isEnglish(word: string): boolean {
  const kind = kindOfWord(word);
  return kind === 'common' || kind === 'rare';
}

/** Whoever writes this word is unlikely to mean anything but the name that it is part of. */
export function isDistinctive(word: string): boolean {
  // Short proper names (Diana, Merlin) are people's names too.
  return word.length >= (kindOfWord(word) === 'proper' ? 7 : 5) && !isEnglish(word);
}

/** The words name a monster, item, rank or place, or are two neighbouring words of such a name. */
export function isTerm(words: readonly string[]): boolean {
  const key = words.join(' ');
  return terms().has(key) || (key.endsWith('s') && terms().has(key.slice(0, -1)));
}

/** Someone typing this may be on the way to an everyday word. */
export function beginsCommonWord(prefix: string): boolean {
  const answer = searchFrom(wordList(), prefix, (word, kind) => {
    if (!word.startsWith(prefix)) return false;
    return kind === 'common' || undefined;
  });
  return answer === true;
}

/** The ids of the games that have this bare name. None for a name of an opt-in game alone. */
export function gamesWith(name: string): readonly string[] {
  return gamesByName().get(name.toLowerCase()) ?? [];
}

export function isVanillaName(name: string): boolean {
  return GAMES.some(({ id, vanilla }) => vanilla && gamesWith(name).includes(id));
}

/** The opt-in games in which something that looks like a slip is right. None of them is loaded. */
export function optInGamesWith(written: string): string[] {
  const words = wordsOf(written).join(' ');
  return lookAlikes()
    .filter(([, names]) => names.some((name) => words === name || words === `${name}s`))
    .map(([id]) => id);
}
