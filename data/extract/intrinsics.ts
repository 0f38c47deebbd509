import type { Race } from '../schema';
import { listOf, numberOf, symbolOf, symbolsOf, type Unit } from './c/unit';
import type { Monster } from './monsters';
import { PROPERTIES } from './properties';

/** What a race gains by level, from attrib.c, and the infravision of its monster's row. */
export function intrinsicsOf(race: string, attrib: Unit, monsters: Monster[]): Race['intrinsics'] {
  const intrinsics = abilityTable(race, attrib).flatMap(([level, ability]) => {
    if (!symbolOf(ability)) return [];
    const name = PROPERTIES[symbolOf(ability)];
    if (!name) throw new Error(`The property ${symbolOf(ability)} of ${race} has no words yet.`);
    return [{ level: numberOf(level), name }];
  });
  const monster = monsters.find(({ constant }) => constant === race);
  const seesHeat = Object.values(monster?.row ?? {})
    .flatMap(symbolsOf)
    .some((flag) => flag.endsWith('_INFRAVISION'));
  if (seesHeat && !intrinsics.some(({ name }) => name === 'infravision')) {
    intrinsics.unshift({ level: 1, name: 'infravision' });
  }
  return intrinsics.sort((a, b) => a.level - b.level);
}

/** The table that the switch in `adjabil` picks. Several cases may share one. */
function abilityTable(race: string, attrib: Unit) {
  const choice = new RegExp(`case ${race}\\s*:(?:\\s*case \\w+\\s*:)*\\s*rabil = (\\w+_abil)`);
  const name = choice.exec(attrib.text)?.[1];
  return (name ? (attrib.array(name) ?? []) : []).map(listOf);
}
