import type { Terms } from '../schema';

/** How a version's `readobjnam` reads a wish, as far as artifacts are concerned. */
export interface WishRules {
  /** Here and not in `games.ts`, so that the package holds the terms of these games alone. */
  readonly loadTerms: () => Terms;
  /** What may stand before the item, beside a count and an enchantment. */
  readonly adjectives: readonly string[];
  /** Spaces and hyphens in an artifact's name are ignored. */
  readonly looseNames: boolean;
  /** What is skipped after a leading monster or rank. */
  readonly afterMonster: RegExp;
  /** `makesingular`: the first pattern that matches is replaced. */
  readonly singulars: readonly (readonly [RegExp, string])[];
  /** Other names that are sure to give a base item, beside its own and its appearance. */
  readonly itemAliases: Readonly<Record<string, readonly string[]>>;
}

/** By game id. A game that is absent has its wishes left alone. */
export function wishRules(): Readonly<Record<string, WishRules>> {
  const old: WishRules = {
    loadTerms: () => require('../games/3.4.3/terms.json'),
    adjectives:
      listOf(`a, an, the, blessed, holy, cursed, unholy, uncursed, rustproof, erodeproof, corrodeproof,
  fixed, fireproof, rotproof, lit, burning, unlit, extinguished, unlabeled, unlabelled, blank,
  poisoned, greased, very, thoroughly, rusty, rusted, burnt, burned, corroded, rotted,
  historic, diluted, empty, partly eaten`),
    looseNames: false,
    afterMonster: /^(?:e?s)? /i,
    singulars: [
      [/eyes of /i, '$&'],
      [/s( of )/i, '$1'],
      [/(?:lenses|glass|ness|[Aa]esculapius)$/, '$&'],
      [/ies$/, 'y'],
      [/staves$/, 'staff'],
      [/teeth$/, 'tooth'],
      [/s$/, ''],
    ],
    itemAliases: {
      broadsword: ['ninja-to'],
      'elven broadsword': ['elvish broadsword', 'elfin broadsword'],
      'elven dagger': ['elvish dagger', 'elfin dagger'],
      'helm of brilliance': ['brilliance helm'],
      'silver saber': ['saber', 'silver sabre'],
    },
  };
  const middle: WishRules = {
    ...old,
    loadTerms: () => require('../games/3.6.7/terms.json'),
    adjectives: [
      ...old.adjectives,
      ...listOf(
        `moist, wet, trapped, untrapped, locked, unlocked, broken, medium, partially eaten`,
      ),
    ],
    // Only the part before " of " counts.
    singulars: [
      [/(?:eyes|lenses|us|ss)(?= of |$)(?<! of .*)/i, '$&'],
      [/ies(?= of |$)(?<! of .*)/i, 'y'],
      [/staves(?= of |$)(?<! of .*)/i, 'staff'],
      [/teeth$/i, 'tooth'],
      [/(?:(?<=us|ss)e)?s(?= of |$)(?<! of .*)/i, ''],
    ],
    itemAliases: { ...old.itemAliases, 'amulet of ESP': ['ESP amulet'] },
  };
  const latest: WishRules = {
    ...middle,
    loadTerms: () => require('../games/5.0.0/terms.json'),
    adjectives: [
      ...middle.adjectives,
      ...listOf(`tempered, crackproof, open, closed, doorless, looted, disturbed, zombifying, cracked, real,
  fake, female, male, neuter`),
    ],
    looseNames: true,
    afterMonster: /^(?:e?s|'s)? /i,
    itemAliases: {
      ...middle.itemAliases,
      'amulet of ESP': ['ESP amulet', 'ESP', 'amulet of telepathy', 'telepathy amulet'],
      'helm of brilliance': ['brilliance helm', 'brilliance', 'helmet of brilliance'],
    },
  };
  return { '3.4.3': old, '3.6.7': middle, '5.0.0': latest };
}

/** Appearances that several items have, so that a wish for one may give another. */
export const SHARED_APPEARANCES: readonly string[] = ['gray stone', 'runed broadsword'];

/** Artifacts that the source holds but leaves out of the game. */
export const DISABLED_ARTIFACTS: readonly string[] = ['Palantir of Westernesse'];

/** How the names of artifact weapons end, and those of no ordinary item but wolfsbane. */
export const NAME_ENDINGS: readonly string[] = [
  'bane',
  'blade',
  'brand',
  'bringer',
  'slayer',
  'smasher',
];

/** A wish that starts or ends with one of these words is for some item of that kind. */
export const KIND_WORDS: readonly string[] =
  listOf(`armor, corpse, egg, figurine, gem, potion, ring,
  scroll, spellbook, statue, tin, wand`);

function listOf(text: string): string[] {
  return text.split(/,\s+/);
}
