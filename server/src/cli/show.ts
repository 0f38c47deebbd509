import {
  type Character,
  conflictOf,
  formatCode,
  nearestPossible,
  parseCharacter,
} from '../core/catalog/character';
import type { Game } from '../core/catalog/game';
import { listed } from '../core/catalog/phrases';
import { lookUp } from '../core/hover/look-up';
import { toPlainText } from '../core/hover/render';
import { suggestNames } from '../core/names/find';
import { Refusal } from '../disk/refusal';
import { parseOptions } from './options';
import { complain, print } from './terminal';
import { viewOf } from './view';

export function show(args: string[]): number {
  const { options, words } = parseOptions(args, { game: 'string', character: 'string' });
  const [, enchantment, name] =
    /^(?:the +(?=[+-]))?([+-]\d\d?\b)? *(.*)/is.exec(words.join(' ').trim()) ?? [];
  if (!name) throw new Refusal('Name what to show, as in "nethack-lsp show Magicbane".');
  const choice = viewOf(options.game);
  const card = lookUp(name, {
    ...choice,
    character: characterOption(options.character, choice.game),
    enchantment: enchantment ? Number(enchantment) : undefined,
  });
  if (card) {
    print(`${toPlainText(card)}\n`);
    return 0;
  }
  const nearest = suggestNames(name, choice.game).map((each) => `"${each}"`);
  const advice = nearest.length
    ? `Did you mean ${listed(nearest, 'or')}?`
    : 'For the names, run "nethack-lsp list artifacts" or "list races".';
  complain(`Unknown name "${name}". ${advice}`);
  return 1;
}

function characterOption(text: string | undefined, game: Game): Character | undefined {
  if (text === undefined) return undefined;
  const character = parseCharacter(text, game);
  if (!character) {
    throw new Refusal(
      `"${text}" is no character of ${game.title}. Write it as Val-Dwa-Fem-Law or "dwarven Valkyrie".`,
    );
  }
  const conflict = conflictOf(character, game);
  if (!conflict) return character;
  const nearest = nearestPossible(character, game).map((each) => formatCode(each, game));
  throw new Refusal(
    `"${text}" is impossible. ${conflict} Try ${listed(nearest.slice(0, 3), 'or')}.`,
  );
}
