import type { Completion } from '../analysis';
import {
  type Character,
  conflictOf,
  describeCharacter,
  formatCode,
  parseCode,
  possibleCharacters,
} from '../catalog/character';
import type { Game } from '../catalog/game';
import { characterCard, type View } from '../hover/cards';

/** A role's code, any further whole parts, and the start of one more. */
const BEGUN_CODE = /(?<![a-z\d])([a-z]{3}(?:-[a-z]{3}){0,3})(-[a-z]{0,2})?$/i;

/** The whole codes of the possible characters that go on from what is typed. */
export function codeCompletions(
  before: string,
  after: string,
  offset: number,
  view: View,
): Completion[] {
  const { typed, characters } = charactersAfter(before, view.game);
  const rest = /^[a-z]{0,3}(?:-[a-z]{3}){0,3}(?![a-z\d])/i.exec(after)?.[0] ?? '';
  const isRestOfCode = parseCode(typed + rest, view.game) !== undefined;
  return characters.map((character) => {
    const code = formatCode(character, view.game);
    return {
      kind: 'character',
      label: code,
      text: code,
      start: offset - typed.length,
      end: offset + (isRestOfCode ? rest.length : 0),
      detail: describeCharacter(character, view.game),
      card: () => characterCard(character, view),
    };
  });
}

/** A code's next part is begun. After a whole part the code may be finished, so the list closes. */
export function invitesCode(before: string, game: Game): boolean {
  if (!/[A-Z][a-z]{2}-(?:[A-Z][a-z]?)?$/.test(before)) return false;
  return charactersAfter(before, game).characters.length > 0;
}

function charactersAfter(before: string, game: Game): { typed: string; characters: Character[] } {
  const [typed = '', whole = ''] = BEGUN_CODE.exec(before) ?? [];
  const known = parseCode(whole, game);
  if (!known?.role) return { typed, characters: [] };
  const open = (['race', 'gender', 'alignment'] as const).filter((part) => !known[part]);
  const characters = conflictOf(known, game) ? [] : possibleCharacters(known, open, game);
  const goesOn = (character: Character): boolean =>
    formatCode(character, game).toLowerCase().startsWith(typed.toLowerCase());
  return { typed, characters: characters.filter(goesOn) };
}
