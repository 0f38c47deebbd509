import { DEFAULT_GAME, GAMES, type GameInfo } from '../../../../data/games';
import type { Facts } from '../../../../data/schema';
import type { GameChoice } from '../analysis';
import { memoize } from '../memoize';

export * from '../../../../data/games';
export * from '../../../../data/schema';

export type Game = GameInfo & Facts;

/** The game with this id. Its tables load on first use. */
export const gameOf: (id: string) => Game = memoize((id: string): Game => {
  const info = GAMES.find((game) => game.id === id);
  if (!info) throw new Error(`Unknown game "${id}".`);
  return { ...info, ...info.loadFacts() };
});

/** What the `game` setting stands for where no file names a variant. */
export function choiceOf(setting: string): GameChoice {
  const chosen = setting !== 'auto';
  return { game: gameOf(chosen ? setting : DEFAULT_GAME), chosen };
}

/** A name without its leading "The". */
export function bareName(name: string): string {
  return name.replace(/^the /i, '');
}
