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
import { GAP, isGap, LETTERS, LONGEST_WORD, wordMatchesOf } from './words';

/** A rightly spelled name, in any letter case. It may be a name of another game. */
export interface Mention extends Span {
  /** Bare. */
  readonly name: string;
  readonly spelling: Spelling;
}

/** A word of a spelling. */
interface Part {
  /** In lower case. */
  readonly word: string;
  /** What may stand for it too: a name's plural is on its head or at its end. */
  readonly plural: string | undefined;
  /** The spelling's own marks before it, where they are no usual gap. */
  readonly marks: string | undefined;
}

/** A word of the text, in lower case. */
interface Written {
  readonly word: string;
  readonly end: number;
}

/** In the text, with its gaps. */
const LONGEST_NAME = 160;
const WORD = new RegExp(`([${LETTERS}]{1,${LONGEST_WORD + 1}})`, 'y');
const NEXT_WORD = new RegExp(GAP + WORD.source, 'y');

/** The longest name that starts at this word. */
export function mentionAt(text: string, offset: number, game: Game): Mention | undefined {
  const first = writtenAt(WORD, text, offset);
  const spellings = first ? spellingsFrom(first.word, game) : [];
  if (!first || spellings.length === 0) return undefined;
  const second = writtenAt(NEXT_WORD, text, first.end);
  for (let index = 0; index < spellings.length; index++) {
    const spelling = spellings[index] as Spelling;
    const isOneWord = spelling.text.length <= first.word.length;
    const end = isOneWord ? first.end : endOf(partsOf(spelling), text, first, second);
    if (end === undefined || end - offset > LONGEST_NAME) continue;
    return { start: offset, end, name: spelling.name ?? spelling.text, spelling };
  }
  return undefined;
}

/** Where these words end in the text, if they are there. Most spellings fail on the second. */
function endOf(
  parts: readonly Part[],
  text: string,
  first: Written,
  second: Written | undefined,
): number | undefined {
  let end = 0;
  for (let index = 0; index < parts.length; index++) {
    const { word, plural, marks } = parts[index] as Part;
    let written = index === 0 ? first : index === 1 ? second : writtenAt(NEXT_WORD, text, end);
    if (!written && marks && text.startsWith(marks, end))
      written = writtenAt(WORD, text, end + marks.length);
    if (!written || (written.word !== word && written.word !== plural)) return undefined;
    end = written.end;
  }
  return end;
}

function writtenAt(pattern: RegExp, text: string, offset: number): Written | undefined {
  const word = matchAt(pattern, text, offset)?.[1];
  return word === undefined ? undefined : { word: word.toLowerCase(), end: pattern.lastIndex };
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

const partsOf = memoize(({ text }: Spelling): Part[] => {
  const matches = wordMatchesOf(text);
  let done = 0;
  return matches.map(({ 0: written, index }, at): Part => {
    const word = written.toLowerCase();
    const next = matches[at + 1]?.[0];
    const ending = !next && word.endsWith('s') ? 'es' : 's';
    const gap = text.slice(done, index);
    done = index + written.length;
    return {
      word,
      plural: !next || next === 'of' ? word + ending : undefined,
      marks: isGap(gap) ? undefined : gap,
    };
  });
});
