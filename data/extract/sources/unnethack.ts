import type { Source } from '../source';
import { INTRINSICS, NETHACK_343, WORDS } from './vanilla';

// The table has a flag for protection, but nothing in the game acts on it.
const { SPFX_PROTECT: _, ...KEPT_INTRINSICS } = INTRINSICS;

const UN_INTRINSICS = {
  ...KEPT_INTRINSICS,
  SPFX_DISPL: 'displacement',
  SPFX_POLYC: 'polymorph control',
};

export const UNNETHACK: Source = {
  pin: {
    repository: 'UnNetHack/UnNetHack',
    commit: '24dce72794d4313a9a0bd53d898169cca7fba2ba',
    version: '6.0.15',
  },
  attackRule: NETHACK_343.attackRule,
  warnsOfClasses: true,
  words: {
    ...WORDS,
    wielded: {
      ...UN_INTRINSICS,
      SPDF_ACID: 'acid resistance',
      SPDF_BLIND: 'light blindness resistance',
      SPDF_COLD: 'cold resistance',
      SPDF_DISINT: 'disintegration resistance',
      SPDF_DRAIN: 'drain resistance',
      SPDF_ELEC: 'shock resistance',
      SPDF_FIRE: 'fire resistance',
      SPDF_MAGIC: 'magic resistance',
      SPDF_POISON: 'poison resistance',
      SPDF_SLEEP: 'sleep resistance',
      SPDF_WERE: 'lycanthropy resistance',
      SPFX_CON: 'constitution 25',
      SPFX_REFLECT: 'reflection',
      SPFX_STR: 'strength 25',
    },
    carried: UN_INTRINSICS,
    invoked: {
      ...WORDS.invoked,
      BIDIRECTIONAL_PORTAL: 'two-way portal',
      PHASING: 'phasing',
      SMOKE_CLOUD: 'stinking cloud',
    },
    targets: { ...WORDS.targets, S_HUMAN: 'the @ class', S_JABBERWOCK: 'jabberwocks' },
  },
  shuffled: NETHACK_343.shuffled,
};
