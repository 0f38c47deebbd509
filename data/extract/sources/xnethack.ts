import type { Source } from '../source';
import { NETHACK_500 } from './vanilla';

const { words } = NETHACK_500;

export const XNETHACK: Source = {
  pin: {
    repository: 'copperwater/xNetHack',
    commit: '3dd346ca0d15b64b70131328ec244f9e4ac65f6f',
    version: '9.1.0',
  },
  attackRule: NETHACK_500.attackRule,
  attackCode: ['spec_dbon'],
  warnsOfClasses: true,
  words: {
    ...words,
    invoked: { ...words.invoked, LIGHTNING_BOLT: 'lightning bolt', SMOKE_CLOUD: 'stinking cloud' },
    traits: { ...words.traits, SPFX_HEAVYHIT: 'crushing blows' },
  },
  shuffled: [
    ['HELMET', 'HELM_OF_TELEPATHY'],
    ['GLOVES', 'GAUNTLETS_OF_DEXTERITY'],
    ['CLOAK_OF_PROTECTION', 'CLOAK_OF_DISPLACEMENT'],
    ['SPEED_BOOTS', 'LEVITATION_BOOTS'],
  ],
};
