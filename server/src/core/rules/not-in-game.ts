import { GAMES, type Game } from '../catalog/game';
import { listed } from '../catalog/phrases';
import { changeTo, type Finding } from '../finding';
import { memoize } from '../memoize';
import { nearest } from '../names/distance';
import { gamesWith } from '../names/lexicon';
import type { Mention } from '../names/mention';
import { itemNamesOf } from '../names/spellings';

/** For the full name of an item that only other games have. */
export function notInGame({ start, end, name }: Mention, game: Game): Finding {
  const ids = gamesWith(name);

  const titles = GAMES.filter(({ id }) => ids.includes(id)).map(({ title }) => title);
  return {
    start,
    end,
    rule: 'not-in-game',
    severity: 'info',
    message: `${game.title} has no "${name}"; it is in ${listed(titles, 'and')}.`,
    fixes: nearNamesIn(game)(name).map((near) => changeTo({ start, end }, near)),
    word: name,
  };
}

const nearNamesIn = memoize((game: Game) => {
  const names = itemNamesOf(game);
  return memoize((name: string) => nearest(name, names, 2));
});
