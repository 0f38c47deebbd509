import type { Facts } from '../schema';
import { readArtifacts } from './artifacts';
import { symbolOf } from './c/unit';
import { censor } from './censor';
import { raceOf, readCharacterTables, roleOf } from './characters';
import type { Checkout } from './checkout';
import { readMonsters } from './monsters';
import { itemOf, readObjects, uniqueItemsOf } from './objects';
import type { Source } from './source';

export function readFacts(checkout: Checkout, source: Source): Facts {
  const objects = readObjects(checkout, source);
  const monsters = source.skipMonsters ? [] : readMonsters(checkout);
  const { roles, races } = readCharacterTables(checkout);
  const artifacts = readArtifacts(checkout.unit('artifact'), source, objects, { roles, races });
  const tables = {
    artifacts: [...artifacts.values()],
    races: races.map((row) => raceOf(row, races, monsters, checkout.unit('attrib'), source)),
    roles: roles.map((row) => ({
      ...roleOf(row, races, source),
      questArtifact: artifacts.get(symbolOf(row.questarti))?.name,
    })),
  };
  const kept = source.censored ? censor(tables) : tables;
  const baseItems = new Set(kept.artifacts.map(({ baseItem }) => baseItem));
  return {
    source: source.pin,
    attackRule: source.attackRule,
    ...kept,
    uniqueItems: uniqueItemsOf(objects),
    items: Object.fromEntries(
      objects.filter(({ name }) => baseItems.has(name)).map((it) => [it.name, itemOf(it)]),
    ),
  };
}
