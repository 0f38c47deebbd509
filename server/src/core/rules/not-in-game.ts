import { GAMES, type Game } from '../catalog/game';
import { listed } from '../catalog/phrases';
import { changeTo, type Finding } from '../finding';
import { nearest } from '../names/distance';
import { gamesWith } from '../names/lexicon';
import type { Mention } from '../names/mention';
import { itemNamesOf } from '../names/spellings';

/** For the full name of an item that only other games have. */
export function notInGame(
  { start, end, name, spelling }: Mention,
  game: Game,
): Finding | undefined {
  const ids = gamesWith(name);
  if (spelling.form || ids.length === 0 || ids.includes(game.id)) return undefined;
  const titles = GAMES.filter(({ id }) => ids.includes(id)).map(({ title }) => title);
  return {
    start,
    end,
    rule: 'not-in-game',
    severity: 'info',
    message: `${game.title} has no "${name}"; it is in ${listed(titles, 'and')}.`,
    fixes: nearest(name, itemNamesOf(game), 2).map((near) => changeTo({ start, end }, near)),
    word: name,
  };
}
