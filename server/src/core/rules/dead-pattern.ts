import type { Game } from '../catalog/game';
import { engineOf, type Kind, treeOf } from '../config/patterns/dialect';
import { sequencesOf } from '../config/patterns/tree';
import type { Finding, Fix } from '../finding';
import { applyEdits } from '../text';
import { bareBrackets, digitEscapes, escapedOperators } from './dead-pattern/escapes';
import { miswrittenNames } from './dead-pattern/names';
import { misplacedAnchors, selectorPrefix } from './dead-pattern/position';
import { globWildcards, unstarredGlob } from './dead-pattern/wildcards';

const CHECKS = {
  posix: [
    escapedOperators,
    digitEscapes,
    bareBrackets,
    globWildcards,
    misplacedAnchors,
    selectorPrefix,
    miswrittenNames,
  ],
  glob: [unstarredGlob, miswrittenNames],
};

/** What keeps an accepted pattern from matching what it says. Places count within the pattern. */
export function deadParts(pattern: string, kind: Kind, game: Game): Finding[] {
  const engine = engineOf(game, kind);
  const tree = treeOf(pattern, engine);
  if (!engine || !tree) return [];
  const subject = { pattern, kind, game, engine, tree, sequences: sequencesOf(tree) };
  const staysValid = ({ edits }: Fix): boolean => !!treeOf(applyEdits(pattern, edits), engine);
  return CHECKS[engine]
    .flatMap((check) => check(subject))
    .map((finding) => ({ ...finding, fixes: finding.fixes.filter(staysValid) }));
}
