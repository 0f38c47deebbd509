import type { Game } from '../../catalog/game';
import { findNames } from '../../names/find';
import type { Span } from '../../text';
import type { Engine } from './dialect';
import { type Literal, literalsOf, spanIn } from './literals';
import { type ItemEntry, itemNamed } from './object-text';

/** An item's name, rightly spelled in any letter case. The span is its place in the pattern. */
export interface NameInPattern extends Span {
  readonly item: ItemEntry;
  readonly literal: Literal;
  /** Where it starts in the literal's text. */
  readonly at: number;
}

export function namesIn(pattern: string, engine: Engine | undefined, game: Game): NameInPattern[] {
  return literalsOf(pattern, engine).flatMap((literal) =>
    findNames(literal.text, game).flatMap((found) => {
      const item = itemNamed(found.name, game);
      return item ? [{ ...spanIn(literal, found), item, literal, at: found.start }] : [];
    }),
  );
}

/** What follows "called" is the player's own text. */
export function isPlayersLabel({ text }: Literal, at: number): boolean {
  return text.lastIndexOf('called ', at) >= 0;
}
