import type { Part } from '../../catalog/character';
import { ALIGNMENTS, type Game, GENDERS } from '../../catalog/game';
import { memoize } from '../../memoize';
import { tablesOf } from '../tables';
import type { Vocabulary } from '../vocabulary';

interface Row {
  readonly name: string;
  readonly code?: string;
  /** A further spelling, such as a role's female name. */
  readonly other?: string;
}

/** The words for each part of the hero. */
export const partNames: (game: Game) => Readonly<Record<Part, Vocabulary>> = memoize(
  (game: Game) => {
    const { raceAdjectives } = tablesOf(game.id).parser;
    const roles = game.roles.map(({ name, code, femaleName }) => ({
      name,
      code,
      other: femaleName,
    }));
    const races = game.races.map(({ name, code, adjective }) => ({
      name,
      code,
      other: raceAdjectives ? adjective : undefined,
    }));
    const rowOf = (name: string): Row => ({ name });
    return {
      role: vocabularyOf('role', roles),
      race: { ...vocabularyOf('race', races), respelling: (text: string) => raceMeant(text, game) },
      gender: vocabularyOf('gender', GENDERS.map(rowOf)),
      alignment: vocabularyOf('alignment', ALIGNMENTS.map(rowOf)),
    };
  },
);

/** Any start of a name counts, the first in the game's order, and so does a code. */
function vocabularyOf(part: Part, rows: readonly Row[]): Vocabulary {
  const all: Row[] = [...rows, { name: 'random', code: '*' }, { name: 'random', code: '@' }];
  const index = all.map(({ name, code, other }) => ({
    name,
    code: code?.toLowerCase(),
    spellings: [name, other].flatMap((each) => each?.toLowerCase() ?? []),
  }));
  const match = (text: string): string | undefined => {
    if (!text) return undefined;
    const lower = text.toLowerCase();
    return index.find(
      ({ code, spellings }) => code === lower || spellings.some((each) => each.startsWith(lower)),
    )?.name;
  };
  return { kind: part, noun: part, words: [...rows.map(({ name }) => name), 'random'], match };
}

/** "elven", "elvish" and "elves" are all the elf. */
function raceMeant(text: string, { races }: Game): string | undefined {
  const lower = text.toLowerCase();
  return races.find(({ name, adjective }) => {
    const noun = name.toLowerCase();
    const stem = noun.replace(/f$/, 'v').replace(/e$/, '');
    const forms = [`${noun}s`, `${noun}ish`, `${stem}es`, `${stem}ish`, `${stem}en`];
    return adjective.toLowerCase().startsWith(lower) || forms.includes(lower);
  })?.name;
}
