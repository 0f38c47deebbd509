import type { Words } from './source';

/** The hero's properties, by their constants in prop.h. */
export const PROPERTIES: Words = {
  INFRAVISION: 'infravision',
  POISON_RES: 'poison resistance',
  SLEEP_RES: 'sleep resistance',
};
