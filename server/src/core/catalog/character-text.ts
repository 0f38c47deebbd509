import { memoize } from '../memoize';
import type { Character } from './character';
import { PARTS, type Part, raceOf, roleOf, without } from './combinations';
import { ALIGNMENTS, type Alignment, type Game, GENDERS, type Gender, type Role } from './game';
import { capitalized, otherAdjective } from './phrases';

/** Longer than any code or description; no more than this is read of a text. */
const LONGEST = 120;

/**
 * Reads `Val-Dwa-Fem-Law`, or any one or more of its parts in any order and letter case, joined by
 * hyphens or spaces. The character may be an impossible one.
 */
export function parseCode(text: string, game: Game): Character | undefined {
  return readParts(text, indexOf(game).codes);
}

/** Like `parseCode`, but a part may be a word too: "Valkyrie", "dwarven Val", "chaotic Priestess". */
export function parseCharacter(text: string, game: Game): Character | undefined {
  return parseCode(text, game) ?? readParts(text.trim().replace(/\s+/g, ' '), wordsIn(game));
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
      return { character: { role: role.role, race, ...(gender && { gender }), alignment }, length };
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

/** For each part, what each lower-case way to write it tells of the character. */
type PartWords = Record<Part, ReadonlyMap<string, Character>>;

function readParts(text: string, tables: PartWords): Character | undefined {
  if (text.length > LONGEST) return undefined;
  // A variant may use one word for a role and a race, so each reading is tried, the usual first.
  const read = (rest: string, open: readonly Part[]): Character | undefined => {
    for (const part of open) {
      for (const { index } of rest.matchAll(/[- ]|$/g)) {
        const told = tables[part].get(rest.slice(0, index));
        const others =
          told && (index === rest.length ? {} : read(rest.slice(index + 1), without(open, part)));
        if (others) return { ...told, ...others };
      }
    }
    return undefined;
  };
  return read(text.toLowerCase(), PARTS);
}

function wordsIn(game: Game): PartWords {
  const { codes, roleWords, raceWords } = indexOf(game);
  const adding = (part: Part, words: [string, Character][]): Map<string, Character> =>
    new Map([...codes[part], ...words]);
  return {
    role: adding('role', [...roleWords]),
    race: adding(
      'race',
      [...raceWords].map(([word, race]) => [word, { race }]),
    ),
    gender: adding(
      'gender',
      GENDERS.map((gender) => [gender, { gender }]),
    ),
    alignment: adding(
      'alignment',
      ALIGNMENTS.map((alignment) => [alignment, { alignment }]),
    ),
  };
}

const indexOf = memoize((game: Game) => {
  const { roles, races } = game;
  return {
    codes: {
      role: lowerCaseMap<Character>(roles.map(({ code, name }) => [code, { role: name }])),
      race: lowerCaseMap<Character>(races.map(({ code, name }) => [code, { race: name }])),
      gender: lowerCaseMap<Character>(GENDERS.map((gender) => [codeOfWord(gender), { gender }])),
      alignment: lowerCaseMap<Character>(
        ALIGNMENTS.map((alignment) => [codeOfWord(alignment), { alignment }]),
      ),
    },
    raceWords: lowerCaseMap([
      ...races.map(({ name, adjective }): [string, string] => [adjective, name]),
      ...races.map(({ name }): [string, string] => [name, name]),
      ...races.map(({ name, adjective }): [string, string] => [otherAdjective(adjective), name]),
    ]),
    roleWords: lowerCaseMap(roles.flatMap(namesOfRole)),
  };
});

/**
 * Only a female name tells the gender: players write "Priest" for either, and a guess could make a
 * possible character impossible.
 */
function namesOfRole({ name, femaleName }: Role): [string, Character][] {
  if (!femaleName) return [[name, { role: name }]];
  return [
    [name, { role: name }],
    [femaleName, { role: name, gender: 'female' }],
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
