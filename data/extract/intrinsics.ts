import type { Race } from '../schema';
import { listOf, numberOf, symbolOf, type Unit, type Value } from './c/unit';
import type { Monster } from './monsters';
import { PROPERTIES } from './properties';

/** What a race gains by level, from attrib.c, and the infravision of its monster's row. */
export function intrinsicsOf(race: string, attrib: Unit, monster?: Monster): Race['intrinsics'] {
  const intrinsics = abilityTable(race, attrib).flatMap(([level, ability]) => {
    const name = PROPERTIES[symbolOf(ability)];
    return name ? [{ level: numberOf(level), name }] : [];
  });
  if (monster?.flags.some((flag) => flag.endsWith('_INFRAVISION'))) {
    intrinsics.unshift({ level: 1, name: 'infravision' });
  }
  return intrinsics
    .sort((a, b) => a.level - b.level)
    .filter(({ name }, index) => intrinsics.findIndex((it) => it.name === name) === index);
}

/** The table that the switch in `adjabil` picks. Several cases may share one. */
function abilityTable(race: string, attrib: Unit): Value[][] {
  const choice = new RegExp(`case ${race}\\s*:(?:\\s*case \\w+\\s*:)*\\s*rabil = (\\w+_abil)`);
  const name = choice.exec(attrib.text)?.[1];
  return (name ? (attrib.array(name) ?? []) : []).map(listOf);
}
