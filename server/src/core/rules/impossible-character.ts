import { conflictOf, formatCode, nearestPossible, parseCode } from '../catalog/character';
import type { Game } from '../catalog/game';
import { changeTo, type Finding } from '../finding';
import type { Span } from '../text';

const MOST_FIXES = 4;

/** For a character code in notes that neither the game nor any of `excusing` allows. */
export function impossibleCode(
  { start, end }: Span,
  code: string,
  game: Game,
  excusing: readonly Game[],
): Finding | undefined {
  const character = parseCode(code, game);
  const message = character && conflictOf(character, game);
  const allows = (other: Game): boolean => {
    const there = parseCode(code, other);
    return there !== undefined && !conflictOf(there, other);
  };
  if (!character || !message || excusing.some(allows)) return undefined;
  const separator = code.includes('-') ? '-' : ' ';
  const fixes = nearestPossible(character, game)
    .slice(0, MOST_FIXES)
    .map((near) => changeTo({ start, end }, formatCode(near, game).replaceAll('-', separator)));
  return { start, end, rule: 'impossible-character', severity: 'warning', message, fixes };
}
