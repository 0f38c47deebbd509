import type { Source } from '../source';
import { INTRINSICS, WORDS } from './vanilla';

const EVIL_INTRINSICS = {
  ...INTRINSICS,
  AD_ACID: 'acid resistance',
  AD_DETH: 'death resistance',
  AD_DISE: 'sickness resistance',
  AD_DRLI: 'drain resistance',
  AD_FUSE: 'fire and cold resistance',
  AD_STON: 'stoning resistance',
  AD_STUN: 'stun resistance',
  SPFX_REFLECT: 'reflection',
};

export const EVILHACK: Source = {
  pin: {
    repository: 'k21971/EvilHack',
    commit: 'c444f6a3ab1e9f16d0676961dba86f628e91c6ba',
    version: '0.9.3',
  },
  attackRule: { toHit: 'die', damage: 'die', zeroDamage: 'double' },
  attackCode: ['spec_dbon'],
  itemNames: { RIN_ANCIENT: 'ancient ring', RIN_LUSTROUS: 'lustrous ring' },
  words: {
    ...WORDS,
    wielded: { ...WORDS.wielded, ...EVIL_INTRINSICS },
    carried: EVIL_INTRINSICS,
    invoked: {
      ...WORDS.invoked,
      COMMAND_UNDEAD: 'tame undead',
      CREATE_AMMO: 'create ammunition',
      DEATH_MAGIC: 'death magic',
      PHASING: 'phasing',
      SHADOWBLADE: 'darkness or fear',
    },
    traits: {
      ...WORDS.traits,
      SPFX_FORGED: 'made at a forge',
      SPFX_NOWISH: 'cannot be wished for',
    },
    attacks: {
      ...WORDS.attacks,
      AD_ACID: 'acid',
      AD_DETH: 'death',
      AD_DISE: 'disease',
      AD_DISN: 'disintegration',
      AD_DREN: 'energy drain',
      AD_DRST: 'poison',
      AD_FUSE: 'fire and cold',
    },
    targets: {
      MH_AASIMAR: 'aasimar',
      MH_ANGEL: 'angels',
      MH_DEMON: 'demons',
      MH_DRAGON: 'dragons',
      MH_DROW: 'drow',
      MH_ELF: 'elves',
      MH_GIANT: 'giants',
      MH_JABBERWOCK: 'jabberwocks',
      MH_OGRE: 'ogres',
      MH_ORC: 'orcs',
      MH_SPIDER: 'spiders',
      MH_TROLL: 'trolls',
      MH_UNZOMBIE: 'undead',
      MH_WERE: 'werecreatures',
      MH_WRAITH: 'wraiths',
      MH_ZOMBIE: 'undead',
      SPFX_DALIGN: 'cross-aligned monsters, %s',
    },
  },
  shuffled: [
    ['HELMET', 'HELM_OF_TELEKINESIS'],
    ['GLOVES', 'GAUNTLETS_OF_FUMBLING'],
    ['CLOAK_OF_PROTECTION', 'CLOAK_OF_DISPLACEMENT'],
    ['SPEED_BOOTS', 'FUMBLE_BOOTS'],
  ],
};
