import { type Description, loadDescriptions } from '../../../../data/options';
import type { Completion } from '../analysis';
import { GAMES, type Game } from '../catalog/game';
import { listed } from '../catalog/phrases';
import type { Card, Inline, Line } from '../hover/card';
import { cardOf, characterCard, summaryOf, type View } from '../hover/cards';
import { dotted } from '../hover/frame';
import { valueRuleOf } from './option-rules';
import { optionOf } from './options';
import type { Slot } from './reader';
import { type Option, tablesOf } from './tables';

const MOST_VALUES = 16;

/** The card of a word of the file, if it has one. */
export function cardOfSlot({ vocabulary: { kind }, meaning }: Slot, view: View): Card | undefined {
  if (!meaning || meaning === 'random') return undefined;
  if (kind === 'statement') return statementCard(meaning, view.game);
  if (kind === 'option') return optionCard(meaning, view.game);
  if (kind === 'race' || kind === 'artifact') return cardOf(meaning, view);
  const isPart = kind === 'role' || kind === 'gender' || kind === 'alignment';
  return isPart && view.character?.[kind] === meaning
    ? characterCard(view.character, view)
    : undefined;
}

/** What stands beside a word in the list of suggestions. */
export function detailsOf(slot: Slot, view: View): Pick<Completion, 'detail' | 'card'> {
  const { vocabulary, meaning = '' } = slot;
  const { kind, noun } = vocabulary;
  const isName = (kind === 'race' || kind === 'artifact') && meaning !== 'random';
  const card = (): Card => cardOfSlot(slot, view) ?? [];
  if (isName) return { detail: summaryOf(meaning, view), card };
  return kind === 'statement' || kind === 'option' ? { card } : { detail: noun };
}

function statementCard(name: string, game: Game): Card {
  const { about = '', example } = descriptionOf('statements', name) ?? {};
  const has = (id: string): boolean => tablesOf(id).statements.some((each) => each.name === name);
  const lines = [
    dotted({ strong: name }, 'statement', versionsWhere(has, game)),
    aboutLine(about, game),
    example && game.vanilla ? { code: example } : '',
  ];
  return [{ lines: lines.filter(Boolean) }];
}

function optionCard(name: string, game: Game): Card | undefined {
  const option = optionNamed(name, game.id);
  if (!option) return undefined;
  const description =
    descriptionOf('options', option.name) ?? descriptionOf('options', option.aliasOf);
  const has = (id: string): boolean => !!optionNamed(name, id);
  const isOwn = !GAMES.some(({ id, vanilla }) => vanilla && has(id));
  const lines = [
    dotted(
      { strong: option.name },
      option.boolean ? 'on or off' : 'option',
      versionsWhere(has, game),
    ),
    aboutLine(description?.about ?? '', isOwn ? undefined : game),
    option.boolean ? '' : valuesLine(option, game),
    defaultLine(option, description, game),
    option.optional ? 'Only some builds have it.' : '',
  ];
  return [{ lines: lines.filter(Boolean) }];
}

function optionNamed(name: string, id: string): Option | undefined {
  const option = optionOf(name, false, tablesOf(id));
  const isWhole = option?.prefix || option?.name.toLowerCase() === name.toLowerCase();
  return isWhole ? option : undefined;
}

function descriptionOf(table: 'statements' | 'options', name = ''): Description | undefined {
  const descriptions = loadDescriptions()[table];
  return Object.hasOwn(descriptions, name) ? descriptions[name] : undefined;
}

function versionsWhere(has: (id: string) => boolean, game: Game): string {
  if (!game.vanilla) return game.title;
  const ids = GAMES.filter(({ id, vanilla }) => vanilla && has(id)).map(({ id }) => id);
  return `NetHack ${listed(ids)}`;
}

/** A variant may have changed what vanilla's option does. */
function aboutLine(about: string, game: Game | undefined): Line {
  if (!about) return '';
  const text = !game || game.vanilla ? about : `In plain NetHack: ${about}`;
  return text.split(/`([^`]+)`/).map((part, index): Inline => (index % 2 ? { code: part } : part));
}

function valuesLine(option: Option, game: Game): Line {
  const words = valueRuleOf(option, game)?.vocabulary?.words ?? [];
  if (words.length === 0) return '';
  const shown = words.slice(0, MOST_VALUES).flatMap((word): Inline[] => [', ', { code: word }]);
  const more = words.length > MOST_VALUES ? ` and ${words.length - MOST_VALUES} more` : '';
  return ['Values: ', ...shown.slice(1), more];
}

function defaultLine(option: Option, description: Description | undefined, game: Game): Line {
  if (!game.vanilla) return '';
  if (description?.default) {
    const isLiteral = !/[,;] /.test(description.default);
    return ['Default: ', isLiteral ? { code: description.default } : description.default];
  }
  if (!option.boolean || option.repeatable || /^(?:fe)?male$/.test(option.name)) return '';
  const state = ({ on }: Option): string => (on ? 'on' : 'off');
  const differing = GAMES.filter(({ id, vanilla }) => {
    const other = vanilla ? optionNamed(option.name, id) : undefined;
    // Those that `parseoptions` tests for by hand have no default in the table.
    return other?.boolean && !other.inert && !other.repeatable && state(other) !== state(option);
  });
  const others =
    differing.length > 0
      ? ` (${option.on ? 'off' : 'on'} in ${listed(differing.map(({ id }) => id))})`
      : '';
  return `Default: ${state(option)}${others}`;
}
