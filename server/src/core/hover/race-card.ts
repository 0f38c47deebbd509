import {
  CANNIBAL_RACE,
  RACE_NOTES,
  VANILLA_RACES,
  VARIANT_RACES,
} from '../../../../data/descriptions/races';
import { choicesFor, raceOf } from '../catalog/character';
import type { RaceEntry } from '../catalog/entry';
import type { Attribute, Attributes, Game, Race } from '../catalog/game';
import { capitalized, listed, plural, withArticle } from '../catalog/phrases';
import { rulesOf } from '../catalog/rules';
import type { Line } from './card';
import { type Fact, factLines, notesIn } from './facts';
import { alsoIn, dotted, wikiLink, wikiSearch } from './frame';
import type { View } from './view';

/** In the order of the status line. */
export const ATTRIBUTES: readonly Attribute[] = ['str', 'dex', 'con', 'int', 'wis', 'cha'];

export function raceLines(race: RaceEntry, view: View): Line[] {
  const { game } = view;
  const name = capitalized(race.fullName);
  const description = (game.vanilla ? VANILLA_RACES : VARIANT_RACES[game.id])?.[race.fullName];
  const link = game.vanilla ? wikiLink(`${name} (starting race)`) : wikiSearch(name);
  return [
    dotted({ strong: name }, raceSummary(race, view), game.title),
    description ?? '',
    ...factLines(game, (version) => raceFacts(raceOf(race.fullName, version) ?? race, version)),
    dotted(alsoIn(race.name, game), link),
  ];
}

/** "your race, always lawful", or "race, any alignment" without a character. */
export function raceSummary(race: RaceEntry, view: View): string {
  const { alignments, genders } = race;
  const always = alignments.length === 1 ? 'always ' : '';
  return [
    standing(race, view) ?? 'race',
    alignments.length === 3 ? 'any alignment' : always + listed(alignments, 'or'),
    ...(genders.length === 1 ? [`${genders[0]} only`] : []),
  ].join(', ');
}

function standing({ fullName }: RaceEntry, { character, game }: View): string | undefined {
  if (character?.race === fullName) return 'your race';
  const own = character?.race ? raceOf(character.race, game) : undefined;
  if (own?.peaceful?.includes(fullName)) return 'peaceful to you';
  if (own?.hostile?.includes(fullName)) return 'hostile to you';
  if (own || !character?.role) return undefined;
  const open = choicesFor('race', { role: character.role }, game).includes(fullName);
  return `${open ? 'open' : 'closed'} to ${withArticle(character.role)}`;
}

export function intrinsicsOf({ intrinsics = [] }: Race): string {
  return intrinsics
    .map(({ name, level }) => (level > 1 ? `${name} at level ${level}` : name))
    .join(', ');
}

export function attributesOf(attributes: Attributes): string {
  return ATTRIBUTES.map((each) => `${capitalized(each)} ${attributes[each]}`).join(', ');
}

function rolesOf(race: string, game: Game): string {
  const roles = choicesFor('role', { race }, game);
  const closed = game.roles.map((role) => role.name).filter((role) => !roles.includes(role));
  if (closed.length === 0) return 'all';
  return closed.length < roles.length / 2 ? `all but ${listed(closed)}` : roles.join(', ');
}

function raceFacts(race: Race, game: Game): Fact[] {
  const checked = rulesOf(game) !== undefined;
  const folk = (races: readonly string[]): string =>
    checked ? listed(races.map(plural)) : `${listed(races)} monsters`;
  const attitudes = [
    race.peaceful?.length && `${folk(race.peaceful)} start peaceful`,
    race.hostile?.length && `${folk(race.hostile)} start hostile`,
  ];
  return [
    { label: 'Roles', text: rolesOf(race.name, game) },
    {
      label: 'Intrinsics',
      text: intrinsicsOf(race) || (checked ? 'none, not even infravision' : ''),
    },
    ...notesIn(game, RACE_NOTES[race.name]),
    { label: 'Maximum attributes', text: attributesOf(race.maxima) },
    { label: 'Soft caps', text: race.softCaps ? attributesOf(race.softCaps) : '' },
    { label: 'As a rule', text: attitudes.filter(Boolean).join('; ') },
    ...(checked ? ownKind(race) : []),
  ].filter((fact) => fact.text);
}

function ownKind({ name, alignments }: Race): Fact[] {
  const eating =
    name === CANNIBAL_RACE ? 'safe to eat' : 'eating one costs 2 to 5 Luck and aggravates monsters';
  const chaotic = alignments.includes('chaotic');
  const offering = [
    chaotic && `gains 5 alignment${alignments.length > 1 ? ' if chaotic, else' : ''}`,
    alignments.some((each) => each !== 'chaotic') && 'angers your god and costs 5 Luck',
  ];
  return [
    eating,
    `sacrificing one ${offering.filter(Boolean).join(' ')}`,
    'genociding them kills you',
  ].map((text) => ({ label: 'Own kind', text }));
}
