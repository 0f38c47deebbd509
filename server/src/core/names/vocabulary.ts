import { SHARED_WORDS } from '../../../../data/name-usage';
import type { Game } from '../catalog/game';
import { memoize } from '../memoize';
import { gamesWith, isDistinctive } from './lexicon';
import { NearWords } from './near-words';
import { itemNamesOf, raceWordsOf, type Spelling, shortFormsOf } from './spellings';
import { SMALL_WORDS, wordsOf } from './words';

/** Something that can be misspelled, with its words in lower case. */
export interface Target extends Spelling {
  readonly name: string;
  /** Without the small ones. */
  readonly words: readonly string[];
  /** The small words before each of `words`, joined by blanks. */
  readonly links: readonly string[];
  /** All its letters, the small words' too, as one word. */
  readonly joined: string;
  /** One of the thousands of names that only an opt-in game has. */
  readonly obscure: boolean;
}

/** Shorter words have too many neighbours to be looked for outside their names. */
const SHORTEST_SOUGHT = 5;

/** The words of one game's names, arranged for finding the ones near a written word. */
export class Vocabulary {
  private readonly targets = new Map<string, Target[]>();
  readonly sought = new NearWords();

  constructor(readonly game: Game) {
    for (const name of itemNamesOf(game)) {
      this.add({ text: name }, name);
      for (const spelling of shortFormsOf(name)) this.add(spelling, name);
    }
    for (const race of game.races) {
      const { name } = race;
      if (this.isObscure(name)) continue;
      for (const text of raceWordsOf(race)) this.add({ text, form: 'race' }, name);
      // The other plural is right too, but a slip for it is corrected to the game's.
      if (name.endsWith('f')) this.add({ text: `${name}s`, form: 'race' }, name);
    }
  }

  /** The targets that have this word, or whose words give it when two or all are joined. */
  targetsWith(word: string): readonly Target[] {
    return this.targets.get(word) ?? [];
  }

  /** The words that this one is, or may be a slip for. Short words of long names are left out. */
  near(word: string): readonly string[] {
    return this.sought.near(word);
  }

  words(): Iterable<string> {
    return this.targets.keys();
  }

  /** The starts and ends of the words that someone might split in two. */
  pieces(): Set<string> {
    const pieces = new Set<string>();
    for (const [word, targets] of this.targets) {
      if (!targets.some(({ words, obscure }) => !obscure && words.includes(word))) continue;
      for (let cut = 4; cut <= word.length - 2; cut++) {
        pieces.add(word.slice(0, cut)).add(word.slice(-cut));
      }
    }
    return pieces;
  }

  isObscure(name: string): boolean {
    return this.game.optIn === true && gamesWith(name).length === 0;
  }

  private add(spelling: Spelling, name: string): void {
    const all = wordsOf(spelling.text);
    const { words, links } = splitLinks(all);
    if (links[0] !== '' || words.at(-1) !== all.at(-1)) return;
    const obscure = this.isObscure(name);
    const { text, form } = spelling;
    const target = { text, form, name, words, links, joined: all.join(''), obscure };
    for (const word of obscure ? words : words.concat(fusedPairsOf(all), target.joined)) {
      const targets = this.targets.get(word);
      if (!targets) this.targets.set(word, [target]);
      else if (targets.at(-1) !== target) targets.push(target);
      if (isSought(word, target)) this.sought.add(word);
    }
  }
}

export const vocabularyOf: (game: Game) => Vocabulary = memoize(
  (game: Game) => new Vocabulary(game),
);

/** The main words, and the small words before each. */
export function splitLinks(all: readonly string[]): { words: string[]; links: string[] } {
  const words: string[] = [];
  const links: string[] = [];
  let link = '';
  for (const word of all) {
    if (SMALL_WORDS.has(word)) link += link ? ` ${word}` : word;
    else {
      words.push(word);
      links.push(link);
      link = '';
    }
  }
  return { words, links };
}

/** Players use this word of a longer name on its own: Aethiopica, Candelabrum. */
export function standsAlone(word: string, target: Target): boolean {
  if (target.obscure || target.words.length === 1 || !target.words.includes(word)) return false;
  return isDistinctive(word) || (word === target.words[0] && word.length >= 10);
}

/** This word alone tells which name is meant. */
export function isUnmistakable(word: string, target: Target): boolean {
  return standsAlone(word, target) && !SHARED_WORDS.includes(word);
}

function fusedPairsOf(words: readonly string[]): string[] {
  return words.slice(1).map((word, index) => words[index] + word);
}

function isSought(word: string, { words, joined, obscure }: Target): boolean {
  if (word !== joined && !words.includes(word)) return false;
  if (obscure) return words.length === 1 && word.length >= 8;
  return word.length >= (words.length === 1 ? 3 : SHORTEST_SOUGHT);
}

/** A name without small words has no frame: any word may follow its first in a sentence. */
export function isLoose({ links }: Target): boolean {
  return links.every((link) => link === '');
}
