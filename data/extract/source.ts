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
    readonly targets: Words;
  };
  /** The first and last item of each run whose appearances are shuffled, besides whole classes. */
  readonly shuffled: readonly (readonly [first: string, last: string])[];
}
