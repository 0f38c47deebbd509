import { entriesOf } from '../../catalog/entry';
import type { Game } from '../../catalog/game';
import type { Finding } from '../../finding';
import { findNames } from '../../names/find';
import { gamesWith, isEnglish } from '../../names/lexicon';
import { notInGame } from '../../rules/not-in-game';
import { engineOf, type Kind } from './dialect';
import { literalsOf, spanIn } from './literals';
import { isPlayersLabel } from './names';

/** Names of other games' items, written as those games do. Places count within the pattern. */
export function foreignNames(pattern: string, kind: Kind, game: Game): Finding[] {
  return literalsOf(pattern, engineOf(game, kind)).flatMap((literal) =>
    findNames(literal.text, game)
      .filter(
        ({ start, end, name }) =>
          literal.text.slice(start, end) === name &&
          !gamesWith(name).includes(game.id) &&
          !isEnglish(name.toLowerCase()) &&
          !isPlayersLabel(literal, start) &&
          // dNetHack's "First Key of Law" holds the name of another game's "Key of Law".
          !entriesOf(game).some((entry) => entry.name.includes(name)),
      )
      .map((mention) => notInGame({ ...mention, ...spanIn(literal, mention) }, game)),
  );
}
