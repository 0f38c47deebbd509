import type { Artifact, Facts, Item } from '../schema';
import { numberOf, type Row, stringOf, symbolOf } from './c/unit';
import { monsterOf, nameOf, raceOf, readCharacterTables, roleOf } from './characters';
import type { Checkout } from './checkout';
import { constantOf, plainWords } from './constants';
import { effectsOf } from './effects';
import { intrinsicsOf } from './intrinsics';
import { readMonsters } from './monsters';
import { itemOf, readObjects, uniqueItemsOf } from './objects';
import type { Source } from './source';

export function readFacts(checkout: Checkout, source: Source): Facts {
  const objects = readObjects(checkout, source);
  const monsters = readMonsters(checkout);
  const { roles, races } = readCharacterTables(checkout);
  const unit = checkout.unit('artifact');
  const rows = unit.table('artilist', 'artifact');
  const tags = unit.enumeration('artifacts_nums');
  const names = new Map(
    rows.map((row, index) => [
      tags?.[index] ?? artifactConstant(stringOf(row.name)),
      stringOf(row.name),
    ]),
  );
  const questArtifactOf = (role: Row): string | undefined => names.get(symbolOf(role.questarti));
  const items: Record<string, Item> = {};
  const artifacts = rows
    .filter((row) => stringOf(row.name))
    .map((row): Artifact => {
      const name = stringOf(row.name);
      const base = objects.find(({ constant }) => constant === symbolOf(row.otyp));
      if (!base)
        throw new Error(
          `The base item ${symbolOf(row.otyp)} of ${name} is not in the object table.`,
        );
      items[base.name] = itemOf(base);
      const role = roles.find((it) => monsterOf(it) === symbolOf(row.role));
      const race = races.find((it) => monsterOf(it) === symbolOf(row.race));
      const alignment = plainWords(symbolOf(row.alignment));
      return {
        name,
        baseItem: base.name,
        alignment: (alignment === 'none' ? 'unaligned' : alignment) as Artifact['alignment'],
        role: role && nameOf(role),
        race: race && nameOf(race),
        cost: numberOf(row.cost),
        quest: role && questArtifactOf(role) === name,
        ...effectsOf(row, source.words),
        enchantmentBonus: row.gen_spe && numberOf(row.gen_spe),
        giftValue: row.gift_value && numberOf(row.gift_value),
      };
    });
  return {
    source: source.pin,
    attackRule: source.attackRule,
    artifacts,
    uniqueItems: uniqueItemsOf(objects),
    races: races.map((row) => ({
      ...raceOf(row, races),
      intrinsics: intrinsicsOf(monsterOf(row), checkout.unit('attrib'), monsters),
    })),
    roles: roles.map((row) => ({ ...roleOf(row, races), questArtifact: questArtifactOf(row) })),
    items,
  };
}

function artifactConstant(name: string): string {
  return `ART_${constantOf(name).replace(/^(THE_)?(PLATINUM_)?/, '')}`;
}
