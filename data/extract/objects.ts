import type { Item, UniqueItem } from '../schema';
import { isNegative, listOf, numberOf, type Row, stringOf, symbolOf, type Value } from './c/unit';
import type { Checkout } from './checkout';
import { constantOf, plainWords } from './constants';
import type { Source, Words } from './source';

/** A row of the object table. */
export interface GameObject {
  readonly constant: string;
  /** The full name, as in "wand of opening". Empty for a row that only lends its appearance. */
  readonly name: string;
  /** In full, as in "oak wand", whether or not it is shuffled. */
  readonly appearance: string;
  readonly shuffled: boolean;
  readonly row: Row;
}

/** How `xname` puts a class's names and appearances together. */
const CLASSES: Record<string, { prefix: string; name: string; appearance: string }> = {
  AMULET_CLASS: { prefix: '', name: '%s', appearance: '%s amulet' },
  POTION_CLASS: { prefix: 'POT_', name: 'potion of %s', appearance: '%s potion' },
  RING_CLASS: { prefix: 'RIN_', name: 'ring of %s', appearance: '%s ring' },
  SCROLL_CLASS: { prefix: 'SCR_', name: 'scroll of %s', appearance: 'scroll labeled %s' },
  SPBOOK_CLASS: { prefix: 'SPE_', name: 'spellbook of %s', appearance: '%s spellbook' },
  WAND_CLASS: { prefix: 'WAN_', name: 'wand of %s', appearance: '%s wand' },
};

/** The other classes are shuffled as a whole. */
const FIXED_CLASSES = /^(WEAPON|ARMOR|TOOL|FOOD|GEM|ROCK|BALL|CHAIN)_CLASS$/;

/** Skills that the game does not spell as their constants. */
const SKILLS: Words = {
  P_BROAD_SWORD: 'broadsword',
  P_PICK_AXE: 'pick-axe',
  P_TWO_HANDED_SWORD: 'two-handed sword',
};

const UNIQUE_ITEMS = [
  'AMULET_OF_YENDOR',
  'CANDELABRUM_OF_INVOCATION',
  'BELL_OF_OPENING',
  'SPE_BOOK_OF_THE_DEAD',
];

export function readObjects(checkout: Checkout, source: Source): GameObject[] {
  const unit = checkout.unit('objects');
  const rows = unit.table('(?:objects|obj_init)', 'objclass');
  const texts = unit.table('obj_descr(?:_init)?', 'objdescr');
  const constants =
    unit.enumeration('objects_nums') ??
    rows.map((row, index) => {
      const prefix = CLASSES[symbolOf(row.oc_class)]?.prefix ?? '';
      return constantOf(stringOf(texts[index]?.oc_name), prefix);
    });
  const isInRun = shuffledRuns(source, constants);
  return rows.map((row, index) => ({
    constant: constants[index] ?? '',
    name:
      source.itemNames?.[constants[index] ?? ''] ?? fullName(stringOf(texts[index]?.oc_name), row),
    appearance: fullAppearance(stringOf(texts[index]?.oc_descr), row),
    shuffled: !FIXED_CLASSES.test(symbolOf(row.oc_class)) || isInRun(index),
    row,
  }));
}

export function uniqueItemsOf(objects: GameObject[]): UniqueItem[] {
  return objects
    .filter(({ constant }) => UNIQUE_ITEMS.includes(constant))
    .map(({ name, appearance, row }) => ({ name, appearance, cost: numberOf(row.oc_cost) }));
}

export function itemOf({ appearance, shuffled, row }: GameObject): Item {
  const itemClass = symbolOf(row.oc_class);
  const item: Item = {
    class: itemClass === 'SPBOOK_CLASS' ? 'spellbook' : plainWords(itemClass),
    appearance: shuffled ? undefined : appearance,
    material: shuffled ? undefined : plainWords(symbolOf(row.oc_material)),
  };
  const skill = symbolOf(row.oc_subtyp);
  if (!['WEAPON_CLASS', 'TOOL_CLASS'].includes(itemClass) || !/^P_(?!NONE)/.test(skill))
    return item;
  return {
    ...item,
    skill: SKILLS[skill] ?? plainWords(skill),
    // Ammunition has its launcher's skill, negated.
    launcher: /^P_(BOW|SLING|CROSSBOW|FIREARM)$/.test(skill) && !isNegative(row.oc_subtyp),
    twoHanded: numberOf(row.oc_big) === 1,
    die: dieOf(row.oc_wsdam, row.oc_wldam),
  };
}

function shuffledRuns({ shuffled }: Source, constants: string[]): (index: number) => boolean {
  if (shuffled === 'all') return () => true;
  const missing = shuffled.flat().find((constant) => !constants.includes(constant));
  if (missing) throw new Error(`The object table has no ${missing}.`);
  return (index) =>
    shuffled.some(
      ([first, last]) => constants.indexOf(first) <= index && index <= constants.indexOf(last),
    );
}

/** A game whose table holds whole damage formulas has no single die. */
function dieOf(small: Value | undefined, large: Value | undefined): Item['die'] {
  if (listOf(small).length > 0) return undefined;
  return { small: numberOf(small), large: numberOf(large) };
}

function fullName(name: string, row: Row): string {
  const form = CLASSES[symbolOf(row.oc_class)]?.name;
  const isWhole = numberOf(row.oc_unique) === 1 || name === 'novel';
  return name && form && !isWhole ? form.replace('%s', name) : name;
}

function fullAppearance(appearance: string, row: Row): string {
  if (!appearance || appearance === 'Amulet of Yendor') return appearance;
  const itemClass = symbolOf(row.oc_class);
  if (itemClass === 'GEM_CLASS') {
    return `${appearance} ${/MINERAL$/.test(symbolOf(row.oc_material)) ? 'stone' : 'gem'}`;
  }
  if (itemClass === 'SCROLL_CLASS' && numberOf(row.oc_magic) === 0) return `${appearance} scroll`;
  return CLASSES[itemClass]?.appearance.replace('%s', appearance) ?? appearance;
}
