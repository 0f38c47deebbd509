import { NICKNAMES } from '../../../../data/nicknames';
import type { Completion } from '../analysis';
import type { Game } from '../catalog/game';
import { capitalized } from '../catalog/phrases';
import { cardOf, summaryOf, type View } from '../hover/cards';
import { beginsCommonWord, isKnown } from '../names/lexicon';
import { itemNamesOf } from '../names/spellings';
import { isCapitalized, LETTERS, wordsOf } from '../names/words';
import { textBefore } from '../text';
import { codeCompletions, invitesCode } from './character-code';
import { matchTyped, TYPED_REACH, type TypedName } from './names';

const BEGUN_WORD = new RegExp(`[${LETTERS}]*$`);
const NEXT_LETTERS = new RegExp(`^[${LETTERS}]*`);

/** Names, races and character codes that fit what is typed before the cursor. */
export function completeInNotes(text: string, offset: number, view: View): Completion[] {
  const { game } = view;
  const [before, after] = around(text, offset);
  const item = (kind: 'artifact' | 'race', match: TypedName, written: string): Completion => ({
    kind,
    label: kind === 'race' ? written : match.name,
    text: written,
    start: offset + match.start,
    end: offset + match.end,
    detail: summaryOf(match.name, view),
    card: () => cardOf(match.name, view) ?? [],
  });
  const items = matchTyped(before, after, itemNamesOf(game));
  // Once a name is under way, what merely starts with its last word is beside the point.
  const isUnderWay = (items[0]?.words ?? 0) > 1 && items[0]?.text === items[0]?.name;
  if (isUnderWay) {
    return items
      .filter(({ words }) => words > 1)
      .map((match) => item('artifact', match, match.text));
  }
  const raceWords = new Set(game.races.flatMap(({ name, adjective }) => [name, adjective]));
  const races = matchTyped(before, after, [...raceWords]).map((match) => {
    const isCapital = isCapitalized(text.slice(offset + match.start, offset));
    return item('race', match, isCapital ? capitalized(match.text) : match.text);
  });
  const codes = codeCompletions(before, after, offset, view);
  if (codes.length > 0 && /-\w*$/.test(before)) return codes;
  return [...items.map((match) => item('artifact', match, match.text)), ...races, ...codes];
}

/**
 * Whether the text before the cursor can only be the start of a name. An open list takes the Enter
 * key, so this is never so at the end of a word that could be meant as it stands.
 */
export function invitesInNotes(text: string, offset: number, game: Game): boolean {
  const [before, after] = around(text, offset);
  if (NEXT_LETTERS.exec(after)?.[0]) return false;
  if (invitesCode(before, game)) return true;
  const begun = (BEGUN_WORD.exec(before)?.[0] ?? '').toLowerCase();
  if (begun.length < 2 || isKnown(begun)) return false;
  if (Object.keys(NICKNAMES).some((nickname) => nickname.toLowerCase() === begun)) return false;
  const matches = matchTyped(before, after, itemNamesOf(game)).filter(({ words }) => words > 0);
  const [best] = matches;
  if (!best || matches.some(({ name }) => wordsOf(name).includes(begun))) return false;
  const typed = before.slice(best.start);
  if (best.words > 1 && isCapitalized(typed) && / of /.test(typed)) return true;
  // In "the Wizard of Yen" the word belongs to another name, and in a path to none.
  const isElsewhere = /(?: of |[\\/_@#]|\w\.)$/i.test(before.slice(0, best.start));
  if (begun.length < 3 || isElsewhere || beginsCommonWord(begun)) return false;
  return isCapitalized(typed) || (begun.length >= 4 && !game.optIn);
}

function around(text: string, offset: number): [before: string, after: string] {
  return [textBefore(text, offset, TYPED_REACH), text.slice(offset, offset + TYPED_REACH)];
}
