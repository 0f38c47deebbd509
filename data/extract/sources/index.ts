import type { Source } from '../source';
import { NETHACK_343, NETHACK_367, NETHACK_500 } from './vanilla';

/** By the ids of `data/games.ts`. */
export const SOURCES: ReadonlyMap<string, Source> = new Map([
  ['3.4.3', NETHACK_343],
  ['3.6.7', NETHACK_367],
  ['5.0.0', NETHACK_500],
]);
