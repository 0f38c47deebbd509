/** How the names are used outside their own rows of the games' tables. Model-labelled. */

/** Hardly met outside NetHack, so one of them shows that a file is about it. */
export const OWN_NAMES: readonly string[] = [
  'Aethiopica',
  'Amulet of Yendor',
  'Bell of Opening',
  'Candelabrum of Invocation',
  'Eye of the Aethiopica',
  'Grayswandir',
  'Longbow of Diana',
  'Magic Mirror of Merlin',
  'Magicbane',
  'Master Key of Thievery',
  'Mitre of Holiness',
  'Ogresmasher',
  'Orb of Detection',
  'Orb of Fate',
  'Platinum Yendorian Express Card',
  'Sceptre of Might',
  'Trollsbane',
  'Tsurugi of Muramasa',
  'Werebane',
];

/** Words of a name that the game uses for much else, so that alone they point to no item. */
export const SHARED_WORDS: readonly string[] = ['yendor', 'yendorian'];

/** Words for the same kind of thing, which players take for each other in a name. */
export const KINDRED_WORDS: readonly (readonly string[])[] = [
  ['blade', 'edge', 'katana', 'saber', 'sabre', 'sword', 'tsurugi'],
  ['cane', 'rod', 'staff', 'stave', 'wand'],
  ['amulet', 'medallion', 'necklace', 'pendant', 'talisman'],
  ['glasses', 'goggles', 'eyes', 'lenses'],
  ['gem', 'heart', 'jewel', 'stone'],
];
