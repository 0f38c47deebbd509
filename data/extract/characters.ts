import type { Alignment, Attributes, Gender, Race, Role } from '../schema';
import {
  listOf,
  numberOf,
  type Row,
  stringOf,
  stringsOf,
  symbolOf,
  symbolsOf,
  type Value,
} from './c/unit';
import type { Checkout } from './checkout';

const ALIGNMENTS: Alignment[] = ['lawful', 'neutral', 'chaotic'];
const GENDERS: Gender[] = ['male', 'female'];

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

export function raceOf(row: Row, races: Row[]): Race {
  const racesIn = (mask: Value | undefined): string[] =>
    races.filter((other) => overlap(mask, other.selfmask)).map(nameOf);
  return {
    name: nameOf(row),
    adjective: stringOf(row.adj),
    code: stringOf(row.filecode),
    alignments: alignmentsOf(row),
    genders: gendersOf(row),
    maxima: attributesOf(row.attrmax),
    hostile: racesIn(row.hatemask),
    peaceful: racesIn(row.lovemask),
  };
}

export function roleOf(row: Row, races: Row[]): Role {
  const combinations = races
    .filter((race) => overlap(row.allow, race.selfmask))
    .map((race) => [
      nameOf(race),
      alignmentsOf(row).filter((it) => alignmentsOf(race).includes(it)),
    ]);
  return {
    name: nameOf(row),
    femaleName: stringsOf(row.name)[1],
    code: stringOf(row.filecode),
    genders: gendersOf(row),
    combinations: Object.fromEntries(combinations),
  };
}

function overlap(mask: Value | undefined, other: Value | undefined): boolean {
  return symbolsOf(mask).some((flag) => symbolsOf(other).includes(flag));
}

function alignmentsOf(row: Row): Alignment[] {
  return ALIGNMENTS.filter((it) => symbolsOf(row.allow).includes(`AM_${it.toUpperCase()}`));
}

function gendersOf(row: Row): Gender[] {
  return GENDERS.filter((it) => symbolsOf(row.allow).includes(`ROLE_${it.toUpperCase()}`));
}

function attributesOf(value: Value | undefined): Attributes {
  const [str = 0, int = 0, wis = 0, dex = 0, con = 0, cha = 0] = listOf(value).map(numberOf);
  return { str: strengthText(str), int, wis, dex, con, cha };
}

/** The game counts 18/01 to 18/** as 19 to 118, and 19 and above from 119. */
function strengthText(strength: number): string {
  if (strength <= 18) return String(strength);
  if (strength < 118) return `18/${String(strength - 18).padStart(2, '0')}`;
  return strength === 118 ? '18/**' : String(strength - 100);
}
