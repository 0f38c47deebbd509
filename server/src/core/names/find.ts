import { entriesOf } from '../catalog/entry';
import { bareName, type Game } from '../catalog/game';
import type { Span } from '../text';
import { nearest } from './distance';
import { Mark } from './marks';
import { type Mention, mentionAt } from './mention';
import { scannerOf } from './scanner';
import { type Slip, slipAt } from './slip';
import { wordsOf } from './words';

/** The full item names of any game that a short text spells rightly, in any letter case. */
export function findNames(text: string, game: Game): Mention[] {
  return findAll(text, game, Mark.name, mentionAt).filter(({ spelling }) => !spelling.form);
}

/** The misspelled names in a short text. */
export function findSlips(text: string, game: Game): Slip[] {
  return findAll(text, game, Mark.suspect, slipAt);
}

/** The game's names that someone who typed this may have meant, the likeliest first. */
export function suggestNames(text: string, game: Game): string[] {
  const typed = bareName(text.trim());
  const names = entriesOf(game).map(({ name }) => name);
  const words = wordsOf(typed).join(' ');
  const found = [
    ...findSlips(typed, game).map(({ name }) => name),
    ...names.filter(
      (name) => words.length >= 3 && ` ${wordsOf(name).join(' ')}`.includes(` ${words}`),
    ),
    ...nearest(typed, names, Math.ceil(Math.min(typed.length, 40) / 3)),
  ];
  return [...new Set(found)].slice(0, 5);
}

function findAll<Found extends Span>(
  text: string,
  game: Game,
  mark: number,
  read: (text: string, offset: number, game: Game) => Found | undefined,
): Found[] {
  const all: Found[] = [];
  scannerOf(game).scan(text, 0, text.length, (offset, marks) => {
    const found = marks & mark && read(text, offset, game);
    if (found && found.start >= (all.at(-1)?.end ?? 0)) all.push(found);
  });
  return all;
}
