import type { Alignment } from '../schema';

/** The numbers and switches in which the versions' rules for artifacts differ. */
export interface Rules {
  /** A sacrifice brings the first gift one time in this many. */
  readonly giftOdds: number;
  /** When an unaligned artifact can be a gift; follows "Can be a gift". */
  readonly unalignedGift: string;
  /** The role's hero, and any other, turns the sword at one dip in this many. */
  readonly dipOdds: { readonly role: number; readonly others: number };
  /** A shop rounds its offer to the nearest zorkmid, rather than down (`set_cost`). */
  readonly roundsOffers: boolean;
}

/** By game id. A game that is absent gets no verdicts, odds or damage figures. */
export const RULES: Readonly<Record<string, Rules>> = {
  '3.4.3': {
    giftOdds: 10,
    unalignedGift: 'but never the first',
    dipOdds: { role: 6, others: 6 },
    roundsOffers: false,
  },
  '3.6.7': {
    giftOdds: 10,
    unalignedGift: 'but first only if nothing else is left',
    dipOdds: { role: 6, others: 6 },
    roundsOffers: true,
  },
  '5.0.0': {
    giftOdds: 6,
    unalignedGift: 'though seldom first',
    dipOdds: { role: 6, others: 30 },
    roundsOffers: true,
  },
};

/** What a lawful hero can draw from a fountain. */
export const DIPPED = 'Excalibur';

export const CROWNING_GIFTS: Readonly<Record<Alignment, string>> = {
  lawful: 'Excalibur',
  neutral: 'Vorpal Blade',
  chaotic: 'Stormbringer',
};

/** The roles that are usually crowned with a spellbook instead, and its spell. */
export const CROWNING_SPELLS: Readonly<Record<string, string>> = {
  Wizard: 'finger of death',
  Monk: 'restore ability',
};

/** The sides of the dice that `dmgval` adds to a base item's own; a die of one side is a flat 1. */
export const EXTRA_DICE: Readonly<Record<string, { small: number[]; large: number[] }>> = {
  'battle-axe': { small: [4], large: [4, 4] },
  broadsword: { small: [4], large: [1] },
  'elven broadsword': { small: [4], large: [1] },
  mace: { small: [1], large: [] },
  'morning star': { small: [4], large: [1] },
  runesword: { small: [4], large: [1] },
  'silver mace': { small: [1], large: [] },
  tsurugi: { small: [], large: [6, 6] },
  'war hammer': { small: [1], large: [] },
};

/** Its damage bonus ignores its targets (`spec_dbon`). */
export const HURTS_ALL = 'Grimtooth';

/** On a 1 it doubles its damage to a large monster instead of killing it (`artifact_hit`). */
export const BISECTS = 'Tsurugi of Muramasa';
