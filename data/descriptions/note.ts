/** A piece of a card in our own words, for what a game's code does outside its tables. */
export interface Note {
  /** Notes with one label share a line. */
  readonly label: string;
  readonly text: string;
  /** The ids of the vanilla versions where it holds; absent if it holds in all. */
  readonly in?: readonly string[];
  /** Notes with one key take each other's place from version to version. */
  readonly key?: string;
  /** How it reads on another version's card, if its label and text would not do. */
  readonly elsewhere?: string;
}

export const ONLY_343: readonly string[] = ['3.4.3'];
export const ONLY_367: readonly string[] = ['3.6.7'];
export const ONLY_500: readonly string[] = ['5.0.0'];
export const UNTIL_367: readonly string[] = ['3.4.3', '3.6.7'];
export const SINCE_367: readonly string[] = ['3.6.7', '5.0.0'];
