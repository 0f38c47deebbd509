import type { Source } from '../source';
import { DNETHACK } from './dnethack';
import { EVILHACK } from './evilhack';
import { SLASHEM, SLEX } from './slashem';
import { UNNETHACK } from './unnethack';
import { NETHACK_343, NETHACK_367, NETHACK_500 } from './vanilla';
import { XNETHACK } from './xnethack';

/** By the ids of `data/games.ts`. */
export const SOURCES: ReadonlyMap<string, Source> = new Map([
  ['3.4.3', NETHACK_343],
  ['3.6.7', NETHACK_367],
  ['5.0.0', NETHACK_500],
  ['slashem', SLASHEM],
  ['slex', SLEX],
  ['dnethack', DNETHACK],
  ['evilhack', EVILHACK],
  ['unnethack', UNNETHACK],
  ['xnethack', XNETHACK],
]);
