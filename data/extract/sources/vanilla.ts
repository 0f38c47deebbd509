import type { Source, Words } from '../source';

/** The flags of `set_artifact_intrinsic`, which serves wielding and carrying alike. */
export const INTRINSICS: Words = {
  AD_COLD: 'cold resistance',
  AD_DISN: 'disintegration resistance',
  AD_DRST: 'poison resistance',
  AD_ELEC: 'shock resistance',
  AD_FIRE: 'fire resistance',
  AD_MAGM: 'magic resistance',
  SPFX_EREGEN: 'energy regeneration',
  SPFX_ESP: 'telepathy',
  SPFX_HALRES: 'hallucination resistance',
  SPFX_HPHDAM: 'half physical damage',
  SPFX_HSPDAM: 'half spell damage',
  SPFX_PROTECT: 'protection',
  SPFX_REGEN: 'regeneration',
  SPFX_SEARCH: 'searching',
  SPFX_STLTH: 'stealth',
  SPFX_TCTRL: 'teleport control',
  SPFX_WARN: 'warning',
  SPFX_XRAY: 'astral vision',
};

export const WORDS: Source['words'] = {
  wielded: {
    ...INTRINSICS,
    AD_BLND: 'light blindness resistance',
    AD_DRLI: 'drain resistance',
    AD_WERE: 'lycanthropy resistance',
    SPFX_REFLECT: 'reflection',
  },
  carried: INTRINSICS,
  alwaysCarried: { SPFX_LUCK: 'luck' },
  invoked: {
    CHARGE_OBJ: 'charging',
    CONFLICT: 'conflict',
    CREATE_AMMO: 'create arrows',
    CREATE_PORTAL: 'branch portal',
    ENERGY_BOOST: 'energy boost',
    ENLIGHTENING: 'enlightenment',
    HEALING: 'healing',
    INVIS: 'invisibility',
    LEV_TELE: 'level teleport',
    LEVITATION: 'levitation',
    TAMING: 'taming',
    UNTRAP: 'untrap',
  },
  traits: { SPFX_BEHEAD: 'instant kill', SPFX_DRLI: 'level drain', SPFX_SPEAK: 'speaks' },
  attacks: {
    AD_COLD: 'cold',
    AD_DRLI: 'drain',
    AD_ELEC: 'shock',
    AD_FIRE: 'fire',
    AD_PHYS: 'physical',
    AD_STUN: 'stun',
  },
  targets: {
    M2_DEMON: 'demons',
    M2_ELF: 'elves',
    M2_GIANT: 'giants',
    M2_ORC: 'orcs',
    M2_UNDEAD: 'undead',
    M2_WERE: 'werecreatures',
    S_DRAGON: 'dragons',
    S_OGRE: 'ogres',
    S_TROLL: 'trolls',
    SPFX_DALIGN: '%s',
  },
};

export const SHUFFLED_ARMOR = [
  ['HELMET', 'HELM_OF_TELEPATHY'],
  ['LEATHER_GLOVES', 'GAUNTLETS_OF_DEXTERITY'],
  ['CLOAK_OF_PROTECTION', 'CLOAK_OF_DISPLACEMENT'],
  ['SPEED_BOOTS', 'LEVITATION_BOOTS'],
] as const;

export const NETHACK_343: Source = {
  pin: {
    repository: 'Vanilla-NetHack/NetHack-3.4.3',
    commit: 'ad815fc0428aa652d64f33e0f407242be7930fb1',
    version: '3.4.3',
  },
  attackRule: { toHit: 'die', damage: 'die', zeroDamage: 'double' },
  words: WORDS,
  shuffled: SHUFFLED_ARMOR,
};

export const NETHACK_367: Source = {
  ...NETHACK_343,
  pin: {
    repository: 'NetHack/NetHack',
    commit: 'ed600d9f0f3c37677418f0150f59363ca641f3dc',
    version: '3.6.7',
  },
};

export const NETHACK_500: Source = {
  ...NETHACK_367,
  pin: {
    repository: 'nethackathon/nethackathon-nethack',
    commit: '16ff59115315917b93185d026aeefea06db9b0f4',
    version: '5.0.0',
  },
  words: {
    ...WORDS,
    invoked: {
      ...WORDS.invoked,
      BANISH: 'banish demons',
      BLINDING_RAY: 'blinding ray',
      FIRESTORM: 'fireball',
      FLING_POISON: 'fling poison',
      SNOWSTORM: 'cone of cold',
    },
  },
};
