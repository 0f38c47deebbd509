import type { Alignment, Gender } from './game';

export * from './character-text';
export * from './combinations';
export * from './conflict';

/** A hero, as far as known. `role` and `race` are the `name`s in the game's tables. */
export interface Character {
  readonly role?: string;
  readonly race?: string;
  readonly gender?: Gender;
  readonly alignment?: Alignment;
}
