import { NICKNAMES } from '../../../../data/nicknames';
import { bareName, type Game, type Race } from '../catalog/game';
import { otherAdjective, plural } from '../catalog/phrases';
import { groupBy } from '../group-by';
import { SMALL_WORDS, wordsOf } from './words';

/** A right way to write a name. */
export interface Spelling {
  readonly text: string;
  /** The bare name that it stands for, where that differs from the text. */
  readonly name?: string;
  /** Absent for an item's full name. */
  readonly form?: 'short' | 'nickname' | 'word' | 'race';
}

/** By their first word, the longest first. */
export type Spellings = Map<string, Spelling[]>;

/** The bare names of the artifacts and unique items. */
export function itemNamesOf(game: Game): string[] {
  return [...game.artifacts, ...game.uniqueItems].map(({ name }) => bareName(name));
}

/** The names themselves, their short forms and their nicknames. */
export function spellingsOf(names: readonly string[]): Spellings {
  const nicknames = Object.entries(NICKNAMES).filter(([, name]) => names.includes(name));
  return byFirstWord([
    ...names.map((text) => ({ text })),
    ...names.flatMap(shortFormsOf),
    ...nicknames.map(([text, name]): Spelling => ({ text, name, form: 'nickname' })),
  ]);
}

export function byFirstWord(spellings: readonly Spelling[]): Spellings {
  const longestFirst = spellings.toSorted((a, b) => b.text.length - a.text.length);
  return groupBy(longestFirst, ({ text }) => wordsOf(text)[0] ?? '');
}

/** Players drop the first word of a long name: "Mirror of Merlin". */
export function shortFormsOf(name: string): Spelling[] {
  if (!/^[A-Z]\w+ [A-Z]\w+ /.test(name)) return [];
  const text = name.slice(name.indexOf(' ') + 1);
  const words = wordsOf(text);
  const stillLong = words.length >= 3 && !SMALL_WORDS.has(words[0] as string);
  return stillLong ? [{ text, name, form: 'short' }] : [];
}

/** The noun, its plural and its adjectives: dwarf, dwarves, dwarven, dwarvish. */
export function raceWordsOf({ name, adjective }: Race): string[] {
  const words = [name, plural(name), adjective, otherAdjective(adjective)];
  return [...new Set(words.map((word) => word.toLowerCase()))];
}
