import { BISECTS, EXTRA_DICE, HURTS_ALL } from '../../../../data/descriptions/rules';
import type { ArtifactEntry } from './entry';
import type { Attack, Game, Item } from './game';
import { rounded } from './phrases';
import { rulesOf } from './rules';

/** Against small and against large monsters. */
export interface Means {
  readonly small: number;
  readonly large: number;
}

export interface Damage extends Means {
  /** Against monsters that resist it or are not its targets; absent if there are none. */
  readonly resisted?: Means;
  /** What silver adds against monsters that hate it. */
  readonly silver?: number;
}

/** The enchantment of the wiki's table, and the most that is safe to reach. */
export const TOP_ENCHANTMENT = 7;

/** What silver adds to a blow that is not doubled. */
const SILVER = 10.5;

/**
 * The mean damage of a melee hit, without strength, skill, blessing, poison or instant kills.
 * Undefined for other items, and in games whose formulas have not been checked.
 */
export function meanDamage(
  artifact: ArtifactEntry,
  game: Game,
  enchantment: number,
): Damage | undefined {
  const { attack, baseItem } = artifact;
  const item = itemOf(artifact, game);
  if (!rulesOf(game) || !attack || !baseItem || !item?.die || !isMeleeWeapon(item))
    return undefined;
  const { die } = item;
  const means = (applies: boolean): Means => {
    const against = (size: keyof Means): number => {
      const dice = [die[size], ...(EXTRA_DICE[baseItem]?.[size] ?? [])];
      const blows = rollsOf(dice).map((roll) => Math.max(0, roll + enchantment));
      const bonus = (blow: number): number => (applies ? bonusOn(blow, attack, artifact) : 0);
      const magic = attack.type === 'stun' ? magicBonus(enchantment, applies) : 0;
      const mean = meanOf(blows.map((blow) => blow + bonus(blow))) + magic;
      return rounded(size === 'large' && artifact.name === BISECTS ? mean * 1.05 : mean);
    };
    return { small: against('small'), large: against('large') };
  };
  const selective = attack.type !== 'physical' || (artifact.targets && artifact.name !== HURTS_ALL);
  return {
    ...means(true),
    ...(selective && { resisted: means(false) }),
    // The d20 is halved, rounding up, before a doubling.
    ...(item.material === 'silver' && { silver: attack.damage === 0 ? 11 : SILVER }),
  };
}

export function itemOf({ baseItem }: ArtifactEntry, game: Game): Item | undefined {
  return baseItem === null ? undefined : game.items[baseItem];
}

export function isMeleeWeapon(item: Item): boolean {
  return item.skill !== undefined && item.class !== 'gem' && !item.launcher;
}

function bonusOn(blow: number, attack: Attack, artifact: ArtifactEntry): number {
  const drain = artifact.traits?.includes('level drain') ? 4.5 : 0;
  return drain + (attack.damage > 0 ? (attack.damage + 1) / 2 : Math.max(blow, 1));
}

/**
 * `Mb_hit`: an attack roll of 8 or less adds 1d4, and a stun, a scare and a cancellation add 1d4
 * each. A monster that resists makes the roll count as one more.
 */
function magicBonus(enchantment: number, applies: boolean): number {
  const plus = Math.max(0, enchantment);
  const stunSides = applies ? 11 : 7;
  const stunChance = Math.max(0, stunSides - 1 - plus) / stunSides;
  const scareRoll = Math.floor(4 / 2 ** Math.floor(plus / 3));
  const chanceOf = (roll: number): number => Math.max(0, applies ? roll : roll - 1) / 20;
  return 2.5 * (0.4 * (1 + stunChance) + chanceOf(scareRoll) + chanceOf(Math.floor(scareRoll / 2)));
}

/** Every equally likely total of the dice. */
function rollsOf([sides, ...others]: readonly number[]): number[] {
  if (sides === undefined) return [0];
  return rollsOf(others).flatMap((rest) => Array.from({ length: sides }, (_, i) => rest + i + 1));
}

function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
