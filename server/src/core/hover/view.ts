import type { Character } from '../catalog/character';
import type { Game } from '../catalog/game';

/** For whom a card is made. */
export interface View {
  readonly game: Game;
  readonly character?: Character;
  /** Written before the name, as in "+2 Magicbane". */
  readonly enchantment?: number;
}
