import { memoize } from '../memoize';
import type { Character } from './character';
import { ALIGNMENTS, type Game, GENDERS, type Race, type Role } from './game';

export type Part = keyof Character;

/** In the order of a code, which is also the order in which a config tries a word. */
export const PARTS: readonly Part[] = ['role', 'race', 'gender', 'alignment'];

/** The values of one part that go with the character's other parts, in the game's order. */
export function choicesFor(part: Part, character: Character, game: Game): string[] {
  const values: Record<Part, readonly string[]> = {
    role: game.roles.map((role) => role.name),
    race: game.races.map((race) => race.name),
    gender: GENDERS,
    alignment: ALIGNMENTS,
  };
  return values[part].filter((value) => isPossible({ ...character, [part]: value }, game));
}

/** The character with every part filled in that has only one possible value. */
export function completed(character: Character, game: Game): Character {
  const forced = PARTS.flatMap((part) => {
    const choices = character[part] ? [] : choicesFor(part, character, game);
    return choices.length === 1 ? [[part, choices[0]]] : [];
  });
  return { ...character, ...Object.fromEntries(forced) };
}

/** The possible ways to fill in these parts, up to a limit. */
export function possibleCharacters(
  character: Character,
  parts: readonly Part[],
  game: Game,
  limit = Infinity,
): Character[] {
  const fillIn = (partials: Character[], part: Part): Character[] =>
    partials
      .flatMap((partial) =>
        choicesFor(part, partial, game).map((value) => ({ ...partial, [part]: value })),
      )
      .slice(0, limit);
  return parts.reduce(fillIn, [character]);
}

export function roleOf(name: string, game: Game): Role | undefined {
  return indexOf(game).roles.get(name);
}

export function raceOf(name: string, game: Game): Race | undefined {
  return indexOf(game).races.get(name);
}

export function isPossible({ role, race, gender, alignment }: Character, game: Game): boolean {
  const roles = role ? [roleOf(role, game)] : game.roles;
  const races = race ? [raceOf(race, game)] : game.races;
  const fits = (role: Role, race: Race): boolean => {
    const alignments = role.combinations ? role.combinations[race.name] : race.alignments;
    return (
      role.genders.some((each) => (gender ?? each) === each && race.genders.includes(each)) &&
      !!alignments?.some((each) => (alignment ?? each) === each)
    );
  };
  return roles.some((role) => role && races.some((race) => race && fits(role, race)));
}

export function without(parts: readonly Part[], ...dropped: Part[]): Part[] {
  return parts.filter((part) => !dropped.includes(part));
}

const indexOf = memoize(({ roles, races }: Game) => ({
  roles: new Map(roles.map((role) => [role.name, role])),
  races: new Map(races.map((race) => [race.name, race])),
}));
