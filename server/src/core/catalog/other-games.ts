import { NICKNAMES } from '../../../../data/nicknames';
import { gamesWith } from '../names/lexicon';
import { type Entry, entryOf } from './entry';
import { bareName, DEFAULT_GAME, GAMES, type Game, gameOf } from './game';

/** The name or nickname in the default game, or else in the first game that has it. */
export function entryInAnyGame(name: string): { entry: Entry; game: Game } | undefined {
  const key = bareName(name.trim()).toLowerCase();
  const nickname = Object.keys(NICKNAMES).find((each) => each.toLowerCase() === key);
  const ids = gamesWith((nickname && NICKNAMES[nickname]) ?? key);
  const having = GAMES.filter((each) => ids.includes(each.id));
  // An opt-in game's tables are large, and its version of a shared name is the least known.
  const info =
    having.find((each) => each.id === DEFAULT_GAME) ?? having.find((each) => !each.optIn);
  const game = info && gameOf(info.id);
  const entry = game && entryOf(name, game);
  return entry && { entry, game };
}
