import { GAMES, type Game } from '../catalog/game';
import { listed } from '../catalog/phrases';
import { gamesWith } from '../names/lexicon';
import type { Inline, Line } from './card';

const WIKI = 'https://nethackwiki.com/wiki/';

/** The pieces that are there, with dots between them. */
export function dotted(...pieces: readonly (Inline | false | undefined)[]): Line {
  return pieces
    .filter((piece): piece is Inline => Boolean(piece))
    .flatMap((piece, index) => (index === 0 ? [piece] : [' · ', piece]));
}

export function wikiLink(page: string): Inline {
  return { link: 'Wiki', url: WIKI + encodeURIComponent(page.replaceAll(' ', '_')) };
}

/** For names that may have no page. The search goes straight to one that exists. */
export function wikiSearch(name: string): Inline {
  return { link: 'Wiki', url: `${WIKI}Special:Search?search=${encodeURIComponent(name)}` };
}

/** Which other games have the name, in few words. */
export function alsoIn(name: string, game: Game): string | undefined {
  const ids = gamesWith(name);
  const variants = GAMES.filter((each) => !each.vanilla && each.id !== game.id);
  const having = variants.filter((each) => ids.includes(each.id)).map((each) => each.title);
  const lacking = variants.filter((each) => !ids.includes(each.id)).map((each) => each.title);
  const every = game.vanilla ? 'every variant' : 'every other variant';
  const inVanilla = !game.vanilla && GAMES.some((each) => each.vanilla && ids.includes(each.id));
  const places = [
    ...(inVanilla ? ['NetHack'] : []),
    ...(lacking.length > 1 ? having : [[every, ...lacking].join(' but ')]),
  ];
  return places.length > 0 ? `Also in ${listed(places)}` : undefined;
}
