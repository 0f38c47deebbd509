import type { Source } from '../source';
import { INTRINSICS, SHUFFLED_ARMOR, WORDS } from './vanilla';

export const SLASHEM: Source = {
  pin: {
    repository: 'k21971/SlashEM',
    commit: 'aae9ef2e4c2e5b591a3bc5ded888bab1e157b20b',
    version: '0.0.8E0F2',
  },
  attackRule: { toHit: 'flat', damage: 'flat', zeroDamage: 'double' },
  words: {
    ...WORDS,
    invoked: {
      ...WORDS.invoked,
      DEATH_GAZE: 'death gaze',
      LIGHT_AREA: 'light',
      OBJ_DETECTION: 'object detection',
      SUMMON_FIRE_ELEMENTAL: 'summon a fire elemental',
      SUMMON_UNDEAD: 'summon undead',
      SUMMON_WATER_ELEMENTAL: 'summon a water elemental',
    },
    targets: {
      ...WORDS.targets,
      M2_HUMAN: 'humans',
      S_HUMAN: 'the @ class',
      SPFX_DALIGN: 'cross-aligned %s',
    },
  },
  shuffled: [...SHUFFLED_ARMOR, ['ROBE', 'ROBE_OF_WEAKNESS']],
};

const SLEX_INTRINSICS = {
  ...INTRINSICS,
  AD_ACID: 'acid resistance',
  AD_DRLI: 'drain resistance',
  AD_STUN: 'stun resistance',
  SPFX_LUCK: 'luck',
  SPFX_PROTEC: 'protection',
  SPFX_REFLECT: 'reflection',
  SPFX_SEEK: 'searching',
};

export const SLEX: Source = {
  pin: {
    repository: 'SLASHEM-Extended/SLASHEM-Extended',
    commit: '77c631be291bd14319bd8acf0ae6b8f3fe7814fc',
    version: '3.0.0',
  },
  attackRule: { toHit: 'flat', damage: 'die', zeroDamage: 'die of the damage' },
  attackCode: ['spec_abon', 'spec_dbon'],
  words: {
    wielded: { ...WORDS.wielded, ...SLEX_INTRINSICS },
    carried: SLEX_INTRINSICS,
    alwaysCarried: {},
    invoked: {
      ...SLASHEM.words.invoked,
      DRAGON_BREATH: 'fire breath',
      IDENTIFY: 'identify',
      OBJECT_DET: 'object and artifact detection',
      PHASING: 'phasing',
      SPECIAL_INVOKE: 'a power of its own',
    },
    traits: {
      SPFX_DRLI: 'level drain',
      SPFX_EVIL: 'has drawbacks',
      SPFX_NOWISH: 'cannot be wished for',
      SPFX_SPEAK: 'speaks',
    },
    attacks: { ...WORDS.attacks, AD_ACID: 'acid', AD_DRST: 'poison', AD_MAGM: 'magic' },
    targets: {
      ...SLASHEM.words.targets,
      M1_ANIMAL: 'animals',
      M1_FLY: 'flying monsters',
      M1_HUMANOID: 'humanoids',
      M1_THICK_HIDE: 'thick-skinned monsters',
      M2_DWARF: 'dwarves',
      M2_FEMALE: 'always-female monsters',
      M2_GNOME: 'gnomes',
      M2_HOBBIT: 'hobbits',
      M2_LORD: 'lords',
      M2_MALE: 'always-male monsters',
      M2_MINION: 'minions',
      M2_PRINCE: 'princes',
      M2_VAMPIRE: 'vampires',
      S_ANGEL: 'angelic beings',
      S_ANT: 'ants and other insects',
      S_EEL: 'sea monsters',
      S_FUNGUS: 'fungi',
      S_GOLEM: 'golems',
      S_LICH: 'liches',
      S_SNAKE: 'snakes',
    },
  },
  itemNames: {
    FAKE_AMULET_OF_YENDOR: 'cheap plastic imitation of the Amulet of Yendor',
    // This constant is a property's. Its number in the object table is the club's.
    SENTIENT_HIGH_HEELS: 'poured club',
  },
  // Besides shuffling, each game gives some items another material.
  shuffled: 'all',
  skipMonsters: true,
  censored: true,
};
