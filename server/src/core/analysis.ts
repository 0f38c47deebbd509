import type { Character } from './catalog/character';
import type { Game } from './catalog/game';
import type { Finding } from './finding';
import type { Card } from './hover/card';
import type { Span } from './text';

/** What one version of a notes or config file means. Answers are computed on demand. */
export interface Analysis {
  readonly status: Status;
  /**
   * In order of position. `typingAt` is where the user last typed: a name that is unfinished there
   * is no finding yet.
   */
  findings(typingAt?: number): readonly Finding[];
  hover(offset: number): Hover | undefined;
  completions(offset: number): readonly Completion[];
  /** The character that applies at this place, as far as the text tells. */
  characterAt(offset: number): Character | undefined;
  /** Whether a suggestion list should be open here though nobody asked for one. */
  invitesCompletion?(offset: number): boolean;
  /** The names to highlight, in order of position. A name may wrap over a line end. */
  highlights?(within?: Span): readonly Highlight[];
  /** Every mention of the name at this place, in any spelling. */
  references?(offset: number): readonly Span[];
  swatches?(): readonly Swatch[];
  /** How the file would write this colour in place of a swatch. */
  colorName?(color: Color): string;
  sections?(): readonly Section[];
}

export interface GameChoice {
  readonly game: Game;
  /** The user chose the game; otherwise it comes from `auto`. */
  readonly chosen: boolean;
}

export interface Status extends GameChoice {
  /** The file is about NetHack, and is checked. */
  readonly active: boolean;
  /** Why, as a short phrase: `mentions "Magicbane"`. */
  readonly reason: string;
}

export interface Hover extends Span {
  readonly card: Card;
}

/** `text` takes the place of the span, which is on one line and holds the cursor. */
export interface Completion extends Span {
  readonly label: string;
  readonly text: string;
  readonly kind: 'artifact' | 'race' | 'character' | 'statement' | 'option' | 'value' | 'color';
  /** What is typed is a usual short form of `text`, so the user may well be done with it. */
  readonly isAbbreviated?: boolean;
  /** A few words beside the label. */
  readonly detail?: string;
  /** Built only for the item that the user looks at. */
  readonly card?: () => Card;
}

export interface Highlight extends Span {
  readonly kind: 'artifact' | 'race' | 'character';
}

/** Each part runs from 0 to 1. */
export interface Color {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
}

export interface Swatch extends Span {
  readonly color: Color;
}

/** The span covers the section's header and body. */
export interface Section extends Span {
  readonly name: string;
  readonly header: Span;
}
