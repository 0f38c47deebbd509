import type { AttackRule, Facts } from '../schema';

/** Plain words for constants of the source. A constant that is not listed is left out. */
export type Words = Readonly<Record<string, string>>;

/** What the extractor cannot read from a game's tables: its pin, and what its flags mean. */
export interface Source {
  readonly pin: Facts['source'];
  readonly attackRule: AttackRule;
  readonly words: {
    readonly wielded: Words;
    readonly carried: Words;
    /** Flags that act from anywhere in the inventory, whichever field holds them. */
    readonly alwaysCarried: Words;
    readonly invoked: Words;
    readonly traits: Words;
    readonly attacks: Words;
    /** Kinds of monster. In the words of the flag against the cross-aligned, `%s` stands for them. */
    readonly targets: Words;
  };
  /** Functions of artifact.c. Where one names an artifact, the table's numbers are not its attack. */
  readonly attackCode?: readonly string[];
  /** A warning can be of a monster class, and not only of a race. */
  readonly warnsOfClasses?: boolean;
  /** The monster constants of roles that any race takes at the role's own alignment. */
  readonly rolesOverrulingRace?: readonly string[];
  /** How many values of strength lie above 18, up to and with 18/**. The default is 100. */
  readonly strengthSteps?: number;
  /** Full names of items, by constant, where the object table does not lead to them. */
  readonly itemNames?: Words;
  /** The monster table is not read, and nothing that depends on it is stated. */
  readonly skipMonsters?: boolean;
  /** Offensive names are left out. */
  readonly censored?: boolean;
  /**
   * The first and last item of each run whose appearances are shuffled, besides whole classes.
   * With `all`, no item's appearance or material is stated.
   */
  readonly shuffled: readonly (readonly [first: string, last: string])[] | 'all';
}
