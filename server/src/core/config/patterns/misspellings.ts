import { entriesOf } from '../../catalog/entry';
import type { Game } from '../../catalog/game';
import type { Finding } from '../../finding';
import { findSlips } from '../../names/find';
import type { Slip } from '../../names/slip';
import { misspelledName } from '../../rules/misspelled-name';
import { engineOf, type Kind, treeOf } from './dialect';
import { escapePosix } from './glob';
import { literalsOf, spanIn } from './literals';
import { matcherOf } from './matcher';
import { isPlayersLabel } from './names';
import { itemNamed } from './object-text';

/** Misspelled item names that keep the pattern from matching. Places count within the pattern. */
export function misspellings(pattern: string, kind: Kind, game: Game): Finding[] {
  const engine = engineOf(game, kind);
  const literals = literalsOf(pattern, engine);
  return literals.flatMap((literal) =>
    slipsIn(literal.text, game).flatMap((slip) => {
      const name = itemNamed(slip.name, game)?.name;
      if (!name || isPlayersLabel(literal, slip.start)) return [];
      const written = literal.text.slice(slip.start, slip.end);
      // Only the game's own letter case matches, and only without the article.
      const at = name.toLowerCase().indexOf(slip.meant.toLowerCase());
      const meant = at < 0 ? name : name.slice(at, at + slip.meant.length);
      if (entriesOf(game).some((entry) => entry.name.includes(written))) return [];
      if (literals.some((other) => other !== literal && other.text.includes(meant))) return [];
      const isWholePattern = literal.text.length === pattern.length;
      const tree = isWholePattern ? undefined : treeOf(pattern, engine ?? 'posix');
      if (tree && matcherOf(tree)?.(`the ${name}`)) return [];
      const span = spanIn(literal, slip);
      const replacement = engine === 'posix' ? escapePosix(meant) : meant;
      // Where the text stops at a mark, the mark may stand for more of the name.
      const isCut =
        (slip.start === 0 && /[)\]?.]$/.test(pattern.slice(0, span.start))) ||
        (slip.end === literal.text.length && /^(?:[([]|\w|\.(?!\*))/.test(pattern.slice(span.end)));
      return [
        misspelledName(span, written, { name, meant, replacement, safe: slip.safe && !isCut }),
      ];
    }),
  );
}

/** A pattern starts no sentence, so a capital at its start, as in "Firebrand", means a name. */
function slipsIn(text: string, game: Game): Slip[] {
  const lead = 'a ';
  return findSlips(lead + text, game)
    .map((slip) => ({ ...slip, start: slip.start - lead.length, end: slip.end - lead.length }))
    .filter(({ start }) => start >= 0);
}
