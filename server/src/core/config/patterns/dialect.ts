import { DIALECTS, type Engine, type PatternDialect } from '../../../../../data/pattern-dialects';
import type { Game } from '../../catalog/game';
import { memoize } from '../../memoize';
import type { PatternRule } from '../pattern-rule';
import { parseGlob } from './glob';
import { isRejection, parsePosix } from './posix';
import type { Tree } from './tree';

export type { Engine };
export type Kind = PatternRule['kind'];

/** No game reads a longer line. The limit also bounds how deep a tree can be. */
export const MAX_PATTERN_LENGTH = 1024;

export function dialectOf(game: Game): PatternDialect {
  return DIALECTS[game.id] ?? { engines: {} };
}

export function engineOf(game: Game, kind: Kind): Engine | undefined {
  return dialectOf(game).engines[kind];
}

/** Nothing if the engine is unknown or rejects the pattern. */
export function treeOf(pattern: string, engine: Engine | undefined): Tree | undefined {
  if (!engine || pattern.length > MAX_PATTERN_LENGTH) return undefined;
  const tree = engine === 'glob' ? parseGlob(pattern) : parseRecent(pattern);
  return isRejection(tree) ? undefined : tree;
}

/** Several checks in a row ask for the same tree. Trees are too large to keep for longer. */
const parseRecent = memoize(parsePosix, 1);

/** The rules from the weakest to the one that beats all others. */
export function byPrecedence(rules: readonly PatternRule[], game: Game): readonly PatternRule[] {
  if (!dialectOf(game).leaveWins) return rules;
  return rules.toSorted((a, b) => Number(a.effect === 'leave') - Number(b.effect === 'leave'));
}

/** Whether the game reads `other` whenever it reads `rule`, whichever section it chooses. */
export function isReadWith(other: PatternRule, rule: PatternRule): boolean {
  return other.section === undefined || other.section === rule.section;
}
