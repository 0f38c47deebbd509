import { RULES, type Rules } from '../../../../data/descriptions/rules';
import type { Game } from './game';

/** Undefined for a game whose code has not been checked, so that only its tables can be shown. */
export function rulesOf(game: Game): Rules | undefined {
  return RULES[game.id];
}
