import { type Damage, meanDamage } from './damage';
import { artifactsOf } from './entry';
import type { Artifact, Game } from './game';

/** The table's row. `meanDamage` is there for a melee weapon, where the formulas are known. */
export type ArtifactRow = Artifact & { readonly meanDamage?: Damage };

export function artifactRows(game: Game, enchantment: number): ArtifactRow[] {
  return artifactsOf(game).map((artifact) => {
    const { kind: _, fullName, ...row } = artifact;
    const damage = meanDamage(artifact, game, enchantment);
    return { ...row, name: fullName, ...(damage && { meanDamage: damage }) };
  });
}
