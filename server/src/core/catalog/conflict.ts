import type { Character } from './character';
import { describeCharacter } from './character-text';
import {
  choicesFor,
  isPossible,
  PARTS,
  type Part,
  possibleCharacters,
  raceOf,
  roleOf,
  without,
} from './combinations';
import type { Game } from './game';
import { capitalized, listed, withArticle } from './phrases';

/** Why the game does not allow the character, as a sentence; undefined if it does. */
export function conflictOf(character: Character, game: Game): string | undefined {
  if (isPossible(character, game)) return undefined;
  const { role, race } = character;
  if (role && !roleOf(role, game)) return `${game.title} has no ${role} role.`;
  if (race && !raceOf(race, game)) return `${game.title} has no ${race} race.`;
  // The fewest parts that clash: the last is blamed, and the others are the sentence's subject.
  const clash = subsetsOf(knownParts(character)).find(
    (parts) => !isPossible(only(character, parts), game),
  ) as Part[];
  const blamed = clash.at(-1) as Part;
  const subject = only(character, without(clash, blamed));
  const adjective = (value: string): string =>
    blamed === 'race' ? (raceOf(value, game)?.adjective ?? value) : value;
  const allowed = choicesFor(blamed, subject, game).map(adjective);
  const who = capitalized(withArticle(describeCharacter(subject, game)));
  const wrong = adjective(character[blamed] as string);
  return allowed.length === 0 || allowed.length > 4
    ? `${who} cannot be ${wrong}.`
    : `${who} must be ${listed(allowed, 'or')}, not ${wrong}.`;
}

/**
 * A few possible characters with the same parts known: the fewest changes first, and among those
 * the ones that keep the role. None changes a part that could have stayed.
 */
export function nearestPossible(character: Character, game: Game): Character[] {
  const known = knownParts(character);
  const changes = subsetsOf(known.toReversed()).toSorted(
    (a, b) => a.length - b.length || Number(a.includes('role')) - Number(b.includes('role')),
  );
  const enough: Part[][] = [];
  return changes.flatMap((changed) => {
    if (enough.some((parts) => parts.every((part) => changed.includes(part)))) return [];
    const kept = only(character, without(known, ...changed));
    if (!isPossible(kept, game)) return [];
    enough.push(changed);
    return possibleCharacters(kept, changed, game, 3);
  });
}

function knownParts(character: Character): Part[] {
  return PARTS.filter((part) => character[part]);
}

function only(character: Character, parts: readonly Part[]): Character {
  return Object.fromEntries(parts.map((part) => [part, character[part]]));
}

/** Every subset, the smallest first. */
function subsetsOf(parts: readonly Part[]): Part[][] {
  const subset = (bits: number): Part[] => parts.filter((_, index) => bits & (1 << index));
  const subsets = Array.from({ length: 1 << parts.length }, (_, bits) => subset(bits));
  return subsets.sort((a, b) => a.length - b.length);
}
