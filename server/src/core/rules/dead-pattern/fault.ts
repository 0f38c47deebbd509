import type { Game } from '../../catalog/game';
import type { Engine, Kind } from '../../config/patterns/dialect';
import type { Sequence, Tree } from '../../config/patterns/tree';
import type { Finding, Fix } from '../../finding';
import type { Span } from '../../text';

/** A pattern that the game accepts, and what reads it. */
export interface Subject {
  readonly pattern: string;
  readonly kind: Kind;
  readonly game: Game;
  readonly engine: Engine;
  readonly tree: Tree;
  /** Every alternative of the tree, at any depth. */
  readonly sequences: readonly Sequence[];
}

/** The message starts with an ordinary word, so that a version can be put before it. */
export function fault({ start, end }: Span, message: string, ...fixes: Fix[]): Finding {
  return { rule: 'dead-pattern', severity: 'warning', start, end, message, fixes };
}
