import type { Artifact } from '../schema';
import { numberOf, type Row, stringOf, symbolOf, type Unit } from './c/unit';
import { type CharacterTables, monsterOf, nameOf } from './characters';
import { constantOf, plainWords } from './constants';
import { effectsOf } from './effects';
import type { GameObject } from './objects';
import type { Source } from './source';

const ALIGNMENTS: Record<string, Artifact['alignment']> = {
  A_LAWFUL: 'lawful',
  A_NEUTRAL: 'neutral',
  A_CHAOTIC: 'chaotic',
};

/** The artifacts of artifact.c in the table's order, by their `ART_` constants. */
export function readArtifacts(
  unit: Unit,
  source: Source,
  objects: GameObject[],
  { roles, races }: CharacterTables,
): Map<string, Artifact> {
  const tags = unit.enumeration('artifacts_nums');
  const itemNames = new Map([
    ...objects.map(({ constant, name }) => [constant, name] as const),
    ...Object.entries(source.itemNames ?? {}),
  ]);
  const chosenAtRunTime = new Set(unit.text.match(/\bART_\w+(?=\]\.otyp\s*=[^=])/g));
  const withOwnAttack = new Set(
    source.attackCode?.flatMap((name) => unit.functionBody(name).match(/\bART_\w+/g) ?? []),
  );
  const artifacts = new Map<string, Artifact>();
  for (const [index, row] of unit.table('(?:base_)?artilist(?:_pre)?', 'artifact').entries()) {
    const name = stringOf(row.name);
    if (!name) continue;
    const constant = tags?.[index] ?? constantOf(name.replace(/^(the )?(platinum )?/i, ''), 'ART_');
    if (artifacts.has(constant)) throw new Error(`Two artifacts have the constant ${constant}.`);
    const baseItem = chosenAtRunTime.has(constant) ? null : itemNames.get(symbolOf(row.otyp));
    if (baseItem === undefined || baseItem === '') {
      throw new Error(`The object table has no ${symbolOf(row.otyp)}, the base item of ${name}.`);
    }
    // The game hands a quest artifact to its role at the start, whatever the row says.
    const role =
      roles.find((it) => monsterOf(it) === symbolOf(row.role)) ??
      roles.find((it) => symbolOf(it.questarti) === constant);
    const race = races.find((it) => monsterOf(it) === symbolOf(row.race));
    const artifact: Artifact = {
      name: name.trim(),
      baseItem,
      alignment: ALIGNMENTS[symbolOf(row.alignment)] ?? 'unaligned',
      role: role && nameOf(role),
      race: race && nameOf(race),
      cost: numberOf(row.cost),
      quest: role && symbolOf(role.questarti) === constant,
      ...effectsOf(row, source),
      material: materialOf(row),
      enchantmentBonus: row.gen_spe && numberOf(row.gen_spe),
      giftValue: row.gift_value && numberOf(row.gift_value),
    };
    artifacts.set(constant, withOwnAttack.has(constant) ? withoutNumbers(artifact) : artifact);
  }
  return artifacts;
}

function materialOf(row: Row): string | undefined {
  const material = symbolOf(row.material);
  return material.includes('DEFAULT') ? undefined : plainWords(material);
}

function withoutNumbers({ attack, ...artifact }: Artifact): Artifact {
  if (!attack) return artifact;
  return {
    ...artifact,
    traits: [`${attack.type} attack with rules of its own`, ...(artifact.traits ?? [])],
  };
}
