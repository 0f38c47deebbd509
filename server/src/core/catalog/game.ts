import { GAMES, type GameInfo } from '../../../../data/games';
import type { Facts } from '../../../../data/schema';
import { memoize } from '../memoize';

export { DEFAULT_GAME, GAMES, type GameInfo } from '../../../../data/games';
export * from '../../../../data/schema';

export type Game = GameInfo & Facts;

/** The game with this id. Its tables load on first use. */
export const gameOf: (id: string) => Game = memoize((id: string): Game => {
  const info = GAMES.find((game) => game.id === id);
  if (!info) throw new Error(`Unknown game "${id}".`);
  return { ...info, ...info.loadFacts() };
});

/** A name without its leading "The". */
export function bareName(name: string): string {
  return name.replace(/^the /i, '');
}
