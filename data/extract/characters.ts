import {
  ALIGNMENTS,
  type Alignment,
  type Attributes,
  GENDERS,
  type Gender,
  type Race,
  type Role,
} from '../schema';
import {
  listOf,
  numberOf,
  type Row,
  stringOf,
  stringsOf,
  symbolOf,
  symbolsOf,
  type Unit,
  type Value,
} from './c/unit';
import type { Checkout } from './checkout';
import { intrinsicsOf } from './intrinsics';
import type { Monster } from './monsters';
import type { Source } from './source';

const ALWAYS_HOSTILE = ['M2_HOSTILE', 'MT_HOSTILE'];

/** The rows of `roles[]` and `races[]`, without the rows that end them. */
export interface CharacterTables {
  readonly roles: Row[];
  readonly races: Row[];
}

export function readCharacterTables(checkout: Checkout): CharacterTables {
  const unit = checkout.unit('role');
  return {
    roles: unit.table('roles', 'Role').filter(nameOf),
    races: unit.table('races', 'Race').filter(nameOf),
  };
}

/** The name of a role or a race. */
export function nameOf(row: Row): string {
  return stringsOf(row.noun ?? row.name)[0] ?? '';
}

/** The constant by which the rest of the source refers to a role or a race. */
export function monsterOf(row: Row): string {
  return symbolOf(row.mnum ?? row.malenum);
}

export function raceOf(
  row: Row,
  races: Row[],
  monsters: Monster[],
  attrib: Unit,
  source: Source,
): Race {
  const monsterFor = (race: Row): Monster | undefined =>
    monsters.find(({ constant }) => constant === monsterOf(race));
  const has = (race: Row, flags: string[]): boolean =>
    overlap(monsterFor(race)?.flags ?? [], flags);
  const loved = races.filter((race) => has(race, symbolsOf(row.lovemask)));
  const hated = races.filter((race) => has(race, symbolsOf(row.hatemask)) && !loved.includes(race));
  return {
    name: nameOf(row),
    adjective: stringOf(row.adj),
    code: stringOf(row.filecode),
    alignments: alignmentsOf(row),
    genders: gendersOf(row),
    maxima: attributesOf(row.attrmax, source),
    softCaps: row.attrtrs && attributesOf(row.attrtrs, source),
    intrinsics: intrinsicsOf(monsterOf(row), attrib, monsterFor(row)),
    hostile: hated.map(nameOf),
    peaceful: loved.filter((race) => !has(race, ALWAYS_HOSTILE)).map(nameOf),
  };
}

export function roleOf(row: Row, races: Row[], source: Source): Role {
  const open = races.map((race) => [nameOf(race), openAlignments(row, race, source)] as const);
  const isFree = open.every(([, alignments]) => alignments.length === ALIGNMENTS.length);
  return {
    name: nameOf(row),
    femaleName: stringsOf(row.name)[1],
    code: stringOf(row.filecode),
    genders: gendersOf(row),
    combinations: isFree
      ? undefined
      : Object.fromEntries(open.filter(([, alignments]) => alignments.length > 0)),
  };
}

/** The games' `validrace`, `validgend` and `validalign` together. */
function openAlignments(role: Row, race: Row, source: Source): Alignment[] {
  const raceMask = role.marace ?? role.mhrace ?? role.allow;
  if (!overlap(symbolsOf(raceMask), symbolsOf(race.selfmask))) return [];
  if (!overlap(gendersOf(role), gendersOf(race))) return [];
  const overrules =
    symbolsOf(role.allow).includes('ROLE_NORACEALIGN') ||
    source.rolesOverrulingRace?.includes(monsterOf(role));
  return alignmentsOf(role).filter((it) => overrules || alignmentsOf(race).includes(it));
}

function overlap(some: string[], others: string[]): boolean {
  return some.some((it) => others.includes(it));
}

function alignmentsOf(row: Row): Alignment[] {
  return ALIGNMENTS.filter((it) => symbolsOf(row.allow).includes(`AM_${it.toUpperCase()}`));
}

function gendersOf(row: Row): Gender[] {
  return GENDERS.filter((it) => symbolsOf(row.allow).includes(`ROLE_${it.toUpperCase()}`));
}

function attributesOf(value: Value | undefined, source: Source): Attributes {
  const [str = 0, int = 0, wis = 0, dex = 0, con = 0, cha = 0] = listOf(value).map(numberOf);
  return { str: strengthText(str, source.strengthSteps ?? 100), int, wis, dex, con, cha };
}

/** The game counts `steps` values from 18 up to 18/**, and then goes on with 19. */
function strengthText(strength: number, steps: number): string {
  const percent = ((strength - 18) * 100) / steps;
  if (percent <= 0) return String(strength);
  if (percent < 100) return `18/${String(percent).padStart(2, '0')}`;
  return percent === 100 ? '18/**' : String(strength - steps);
}
