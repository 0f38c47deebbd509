import { HURTS_ALL } from '../../../../data/descriptions/rules';
import { describeCharacter } from '../catalog/character';
import { type Damage, isMeleeWeapon, itemOf, meanDamage, TOP_ENCHANTMENT } from '../catalog/damage';
import { type ArtifactEntry, artifactsOf } from '../catalog/entry';
import type { Race } from '../catalog/game';
import { capitalized, signed, withArticle } from '../catalog/phrases';
import { rulesOf } from '../catalog/rules';
import { shortVerdict } from './artifact-card';
import { attackOf, resistanceTo } from './artifact-facts';
import type { Block, Card } from './card';
import { dotted } from './frame';
import { ATTRIBUTES, intrinsicsOf } from './race-card';
import type { View } from './view';

/** A heading and each row's cell. A column that is empty in every row is left out. */
type Column<Row> = readonly [string, (row: Row) => string | number | false | undefined];

interface TableRow {
  readonly artifact: ArtifactEntry;
  readonly damage?: Damage;
}

/** Every artifact, in the game's order. */
export function artifactTable(view: View): Card {
  return tableCard('Artifacts', artifactRowsOf(view), view, [
    ['Role', ({ artifact: { role, quest } }) => role && (quest ? `${role} quest` : role)],
  ]);
}

/** The melee weapons, the hardest hitter first; in the game's order where damage is not known. */
export function weaponTable(view: View): Card {
  const { game } = view;
  const total = ({ damage }: TableRow): number => (damage ? damage.small + damage.large : 0);
  const weapons = artifactRowsOf(view)
    .filter(({ artifact }) => {
      const item = itemOf(artifact, game);
      return item && isMeleeWeapon(item);
    })
    .sort((a, b) => total(b) - total(a));
  return tableCard('Artifact weapons', weapons, view, [
    ['Against', ({ artifact, damage }) => damage && victimsOf(artifact)],
    [
      'Others',
      ({ damage }) => damage?.resisted && `${damage.resisted.small}/${damage.resisted.large}`,
    ],
    ['Silver', ({ damage }) => damage?.silver && signed(damage.silver)],
    ['Attack', ({ artifact, damage }) => !damage && attackOf(artifact, game)],
  ]);
}

export function raceTable({ game }: View): Card {
  const columns: Column<Race>[] = [
    ['Race', (race) => race.name],
    ['Code', (race) => race.code],
    ['Alignments', ({ alignments }) => (alignments.length === 3 ? 'any' : alignments.join(', '))],
    ...ATTRIBUTES.map((each): Column<Race> => [capitalized(each), (race) => race.maxima[each]]),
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
  more: readonly Column<TableRow>[],
): Card {
  const { game, character, enchantment = TOP_ENCHANTMENT } = view;
  const reader = character && `for ${withArticle(describeCharacter(character, game))}`;
  const note = rulesOf(game)
    ? `Mean damage at ${signed(enchantment)}, before strength, skill, blessing and instant kills.`
    : `Mean damage is left out: the formulas of ${game.title} have not been checked.`;
  const table = tableOf(rows, [
    ['Artifact', ({ artifact }) => artifact.fullName],
    ['Base item', ({ artifact }) => artifact.baseItem ?? 'chosen at run time'],
    ['Alignment', ({ artifact }) => artifact.alignment],
    ['Small', ({ damage }) => damage?.small.toFixed(2)],
    ['Large', ({ damage }) => damage?.large.toFixed(2)],
    ...more,
    ['For you', ({ artifact }) => shortVerdict(artifact, view)],
  ]);
  return [{ lines: [dotted({ strong: title }, game.title, reader), note] }, table];
}

function victimsOf({ name, attack, targets }: ArtifactEntry): string {
  if (attack && attack.type !== 'physical') return `not ${resistanceTo(attack)}`;
  return name === HURTS_ALL ? 'all' : (targets ?? 'all');
}

function tableOf<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Block {
  const used = columns.filter(([, cell]) => rows.some((row) => cell(row)));
  const body = rows.map((row) => used.map(([, cell]) => `${cell(row) || ''}`));
  return { table: [used.map(([heading]) => heading), ...body] };
}
