import { type ArtifactEntry, entryOf, type UniqueEntry } from '../../catalog/entry';
import type { Game } from '../../catalog/game';
import { withArticle } from '../../catalog/phrases';
import { dialectOf, type Kind } from './dialect';

export type ItemEntry = ArtifactEntry | UniqueEntry;

export function itemNamed(name: string, game: Game): ItemEntry | undefined {
  const entry = entryOf(name, game);
  return entry?.kind === 'race' ? undefined : entry;
}

/** The commonest texts in which a rule of this kind meets the identified item, plainest first. */
export function identifiedTexts(item: ItemEntry, game: Game, kind: Kind): string[] {
  const itemClass = classOf(item, game);
  const enchantment = itemClass === 'weapon' || itemClass === 'armor' ? '+0 ' : '';
  const states = ['uncursed', 'blessed', 'cursed'];
  const objects = states.map((state) => `the ${state} ${enchantment}${item.name}`);
  return framed(objects, itemClass, game, kind);
}

/** The same before it is identified. None where that text is not known. */
export function unidentifiedTexts(item: ItemEntry, game: Game, kind: Kind): string[] {
  if (item.kind === 'unique') {
    const { name, appearance } = item;
    return framed([appearance === name ? `the ${name}` : withArticle(appearance)], '', game, kind);
  }
  const { namedArticle } = dialectOf(game);
  if (!namedArticle || !item.baseItem) return [];
  const name = item.fullName.replace(/^The /, `${namedArticle} `);
  const looks = new Set([game.items[item.baseItem]?.appearance ?? item.baseItem, item.baseItem]);
  const objects = [...looks].map(
    (look) => `${withArticle(look === 'lenses' ? 'pair of lenses' : look)} named ${name}`,
  );
  return framed(objects, classOf(item, game), game, kind);
}

function classOf(item: ItemEntry, game: Game): string {
  return (item.kind === 'artifact' && item.baseItem && game.items[item.baseItem]?.class) || '';
}

function framed(objects: string[], itemClass: string, game: Game, kind: Kind): string[] {
  if (kind === 'autopickup') return objects;
  if (kind === 'msgtype') {
    return objects.flatMap((object) => [`You see here ${object}.`, `f - ${object}.`]);
  }
  const selector = dialectOf(game).selector ? 'f - ' : '';
  const lines = objects.map((object) => selector + object);
  const isWorn = itemClass === 'armor' || itemClass === 'amulet';
  const use = itemClass === 'weapon' ? ' (weapon in hand)' : isWorn && ' (being worn)';
  return use ? [...lines, ...lines.map((line) => line + use)] : lines;
}
