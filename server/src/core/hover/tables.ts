import { describeCharacter } from '../catalog/character';
import {
  type Damage,
  isMeleeWeapon,
  itemOf,
  type Means,
  meanDamage,
  TOP_ENCHANTMENT,
} from '../catalog/damage';
import { type ArtifactEntry, artifactsOf } from '../catalog/entry';
import type { Race } from '../catalog/game';
import { capitalized, signed, withArticle } from '../catalog/phrases';
import { rulesOf } from '../catalog/rules';
import { shortKind, shortVerdict } from './artifact-card';
import { attackOf, pairOf, resistanceTo, silverBonus, targetsOf } from './artifact-facts';
import type { Block, Card, Line } from './card';
import { dotted } from './frame';
import { ATTRIBUTES, intrinsicsOf } from './race-card';
import type { View } from './view';

/** A heading and each row's cell. A column that is empty in every row is left out. */
type Column<Row> = readonly [string, (row: Row) => Line | false | undefined];

interface TableRow {
  readonly artifact: ArtifactEntry;
  readonly damage?: Damage;
}

/** Every artifact, in the game's order. */
export function artifactTable(view: View): Card {
  return tableCard('Artifacts', artifactRowsOf(view), view, [
    ['Artifact', ({ artifact }) => artifact.fullName],
    ['Base item', ({ artifact }) => artifact.baseItem ?? 'chosen at run time'],
    ['Alignment', ({ artifact }) => artifact.alignment],
    ['Role', ({ artifact: { role, quest } }) => role && (quest ? `${role} quest` : role)],
    ['Damage', damageCell],
  ]);
}

/**
 * The melee weapons, by their damage to an ordinary monster; in the game's order where damage is
 * not known. It has few columns, so that it fits beside the notes.
 */
export function weaponTable(view: View): Card {
  const { game } = view;
  const total = (row: TableRow): number => {
    const usual = usualDamage(row);
    return usual ? usual.small + usual.large : 0;
  };
  const weapons = artifactRowsOf(view)
    .filter(({ artifact }) => {
      const item = itemOf(artifact, game);
      return item && isMeleeWeapon(item);
    })
    .sort((a, b) => total(b) - total(a));
  return tableCard('Artifact weapons', weapons, view, [
    ['Artifact', ({ artifact }) => [{ strong: artifact.name }, `, ${shortKind(artifact)}`]],
    ['Damage', damageCell],
    [
      'Attack',
      ({ artifact, damage }) => !damage && (attackOf(artifact, game) ?? otherAttack(artifact)),
    ],
    ['For you', ({ artifact }) => shortVerdict(artifact, view)],
  ]);
}

export function raceTable({ game }: View): Card {
  const columns: Column<Race>[] = [
    ['Race', (race) => race.name],
    ['Code', (race) => race.code],
    ['Alignments', ({ alignments }) => (alignments.length === 3 ? 'any' : alignments.join(', '))],
    ...ATTRIBUTES.map(
      (each): Column<Race> => [capitalized(each), (race) => `${race.maxima[each]}`],
    ),
    ['Intrinsics', intrinsicsOf],
  ];
  const title = dotted({ strong: 'Races and their maximum attributes' }, game.title);
  return [{ lines: [title] }, tableOf(game.races, columns)];
}

function artifactRowsOf({ game, enchantment = TOP_ENCHANTMENT }: View): TableRow[] {
  return artifactsOf(game).map((artifact) => ({
    artifact,
    damage: meanDamage(artifact, game, enchantment),
  }));
}

function tableCard(
  title: string,
  rows: readonly TableRow[],
  view: View,
  columns: readonly Column<TableRow>[],
): Card {
  const { game, character, enchantment = TOP_ENCHANTMENT } = view;
  const reader = character && `for ${withArticle(describeCharacter(character, game))}`;
  const note = rulesOf(game)
    ? `Mean damage to a small/large monster at ${signed(enchantment)}, before strength, skill, blessing and instant kills.`
    : `Mean damage is left out: the formulas of ${game.title} have not been checked.`;
  return [{ lines: [dotted({ strong: title }, game.title, reader), note] }, tableOf(rows, columns)];
}

/** Against a monster that has no resistance and is not the weapon's special prey. */
function usualDamage({ artifact, damage }: TableRow): Means | undefined {
  return (artifact.targets && damage?.resisted) || damage;
}

/** The usual figures, then each exception with whom it holds against. */
function damageCell(row: TableRow): Line | undefined {
  const {
    artifact: { attack, targets },
    damage,
  } = row;
  const usual = usualDamage(row);
  if (!usual || !damage || !attack) return undefined;
  const { resisted, silver } = damage;
  const exceptions = [
    resisted &&
      (targets
        ? `${pairOf(damage)} to ${targetsOf(targets)}`
        : `${pairOf(resisted)} if ${resistanceTo(attack)}`),
    silver && silverBonus(silver),
  ];
  return [{ strong: pairOf(usual) }, ...exceptions.flatMap((text) => (text ? `; ${text}` : []))];
}

/** Where a variant's figures do not mean what they usually do, a trait stands for the attack. */
function otherAttack({ traits }: ArtifactEntry): string {
  return traits?.find((trait) => /\battack\b/.test(trait)) ?? "none in the game's table";
}

function tableOf<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Block {
  const used = columns.filter(([, cell]) => rows.some((row) => cell(row)));
  const body = rows.map((row) => used.map(([, cell]) => cell(row) || ''));
  return { table: [used.map(([heading]) => heading), ...body] };
}
