import { memoize } from '../memoize';
import type { Alignment, Game, Gender, Race, Role } from './game';
import { capitalized, listed, withArticle } from './phrases';

/** A hero, as far as known. `role` and `race` are the `name`s in the game's tables. */
export interface Character {
  readonly role?: string;
  readonly race?: string;
  readonly gender?: Gender;
  readonly alignment?: Alignment;
}

type Part = keyof Character;

/** In the order of a code. */
const PARTS: readonly Part[] = ['role', 'race', 'gender', 'alignment'];
const GENDERS: readonly Gender[] = ['male', 'female'];
const ALIGNMENTS: readonly Alignment[] = ['lawful', 'neutral', 'chaotic'];
/** Longer than any code or description; no more than this is read of a text. */
const LONGEST = 120;

/**
 * Reads `Val-Dwa-Fem-Law`, or any one or more of its parts in any order and letter case, joined by
 * hyphens or spaces. The character may be an impossible one.
 */
export function parseCode(text: string, game: Game): Character | undefined {
  if (text.length > LONGEST) return undefined;
  const { codes } = indexOf(game);
  // A variant may use one code for a role and a race, so each reading is tried, the usual first.
  const read = ([word, ...rest]: string[], open: readonly Part[]): Character | undefined => {
    if (word === undefined) return {};
    for (const part of open) {
      const value = codes[part].get(word);
      const others = value && read(rest, without(open, part));
      if (others) return { [part]: value, ...others };
    }
    return undefined;
  };
  return read(text.toLowerCase().split(/[- ]/), PARTS);
}

/**
 * Reads "lawful female dwarven Valkyrie" at the start of the text. The gender may be left out, as
 * the game does where the role's name tells it.
 */
export function parseDescription(
  text: string,
  game: Game,
): { character: Character; length: number } | undefined {
  const head = text.slice(0, LONGEST).toLowerCase();
  const opening = /^(lawful|neutral|chaotic)\s+(?:(male|female)\s+)?/.exec(head);
  if (!opening) return undefined;
  const { raceWords, roleWords } = indexOf(game);
  for (const [race, raceEnd] of phrasesAt(head, opening[0].length, raceWords)) {
    const roleStart = head.length - head.slice(raceEnd).trimStart().length;
    for (const [role, length] of phrasesAt(head, roleStart, roleWords)) {
      const gender = (opening[2] as Gender | undefined) ?? role.gender;
      const alignment = opening[1] as Alignment;
      return { character: { role: role.name, race, ...(gender && { gender }), alignment }, length };
    }
  }
  return undefined;
}

/** `Val-Dwa-Fem-Law`, without the parts that are unknown. */
export function formatCode(character: Character, game: Game): string {
  const { role, race, gender, alignment } = character;
  const codes = [
    role && (roleOf(role, game)?.code ?? codeOfWord(role)),
    race && (raceOf(race, game)?.code ?? codeOfWord(race)),
    gender && codeOfWord(gender),
    alignment && codeOfWord(alignment),
  ];
  return codes.filter(Boolean).join('-');
}

/** "lawful female dwarven Valkyrie", "chaotic elf" or "neutral character", without an article. */
export function describeCharacter(character: Character, game: Game): string {
  const { role, race, gender, alignment } = character;
  const femaleName = role && roleOf(role, game)?.femaleName;
  const words = [
    alignment,
    femaleName ? undefined : gender,
    role && race && (raceOf(race, game)?.adjective ?? race),
    (gender === 'female' && femaleName) || role || race || 'character',
  ];
  return words.filter(Boolean).join(' ');
}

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
    const fillIn = (partials: Character[], part: Part): Character[] =>
      partials
        .flatMap((partial) =>
          choicesFor(part, partial, game).map((value) => ({ ...partial, [part]: value })),
        )
        .slice(0, 3);
    return changed.reduce(fillIn, [kept]);
  });
}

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

export function roleOf(name: string, game: Game): Role | undefined {
  return indexOf(game).roles.get(name);
}

export function raceOf(name: string, game: Game): Race | undefined {
  return indexOf(game).races.get(name);
}

function isPossible({ role, race, gender, alignment }: Character, game: Game): boolean {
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

const indexOf = memoize((game: Game) => {
  const { roles, races } = game;
  const byWord = (words: readonly string[]): Map<string, string> =>
    lowerCaseMap(words.map((word) => [codeOfWord(word), word]));
  return {
    roles: new Map(roles.map((role) => [role.name, role])),
    races: new Map(races.map((race) => [race.name, race])),
    codes: {
      role: lowerCaseMap(roles.map((role) => [role.code, role.name])),
      race: lowerCaseMap(races.map((race) => [race.code, race.name])),
      gender: byWord(GENDERS),
      alignment: byWord(ALIGNMENTS),
    },
    raceWords: lowerCaseMap([
      ...races.map(({ name, adjective }): [string, string] => [adjective, name]),
      ...races.map(({ name }): [string, string] => [name, name]),
    ]),
    roleWords: lowerCaseMap(roles.flatMap(namesOfRole)),
  };
});

/**
 * Only a female name tells the gender: players write "Priest" for either, and a guess could make a
 * possible character impossible.
 */
function namesOfRole({ name, femaleName }: Role): [string, { name: string; gender?: Gender }][] {
  if (!femaleName) return [[name, { name }]];
  return [
    [name, { name }],
    [femaleName, { name, gender: 'female' }],
  ];
}

/** The first entry for a key wins, as in the game's own searches. */
function lowerCaseMap<Value>(entries: readonly [string, Value][]): Map<string, Value> {
  return new Map(entries.toReversed().map(([key, value]) => [key.toLowerCase(), value]));
}

/** The table's phrases that stand at this place as whole words, with their ends, longest first. */
function phrasesAt<Value>(
  text: string,
  start: number,
  table: ReadonlyMap<string, Value>,
): [Value, number][] {
  const found: [Value, number][] = [];
  for (const { index } of text.slice(start).matchAll(/(?<=\S)(?![\p{L}\d])/gu)) {
    const value = table.get(text.slice(start, start + index).replace(/\s+/g, ' '));
    if (value) found.unshift([value, start + index]);
  }
  return found;
}

function codeOfWord(word: string): string {
  return capitalized(word.slice(0, 3));
}

function knownParts(character: Character): Part[] {
  return PARTS.filter((part) => character[part]);
}

function only(character: Character, parts: readonly Part[]): Character {
  return Object.fromEntries(parts.map((part) => [part, character[part]]));
}

function without(parts: readonly Part[], ...dropped: Part[]): Part[] {
  return parts.filter((part) => !dropped.includes(part));
}

/** Every subset, the smallest first. */
function subsetsOf(parts: readonly Part[]): Part[][] {
  const subset = (bits: number): Part[] => parts.filter((_, index) => bits & (1 << index));
  const subsets = Array.from({ length: 1 << parts.length }, (_, bits) => subset(bits));
  return subsets.sort((a, b) => a.length - b.length);
}
