import type { Artifact, Attack } from '../schema';
import { listOf, numberOf, type Row, symbolOf, symbolsOf } from './c/unit';
import type { Source, Words } from './source';

/** What an artifact's flags say, for a table laid out as vanilla's is. */
export function effectsOf(row: Row, words: Source['words']): Partial<Artifact> {
  const flags = symbolsOf(row.spfx);
  const targets = wordsFor([...symbolsOf(row.mtype), ...flags], words.targets).join(', ');
  // A warning artifact that has a target warns of that target alone.
  const narrowed = (property: string): string =>
    property === 'warning' && symbolOf(row.mtype) ? `warning of ${targets}` : property;
  return {
    intelligent: flags.includes('SPFX_INTEL'),
    nameable: !flags.includes('SPFX_RESTR') && !flags.includes('SPFX_NOGEN'),
    neverRandom: flags.includes('SPFX_NOGEN'),
    attack: attackOf(row, words.attacks),
    targets,
    carried: [
      ...wordsFor([...symbolsOf(row.cspfx), ...symbolsOf(row.cary)], words.carried),
      ...wordsFor(flags, words.alwaysCarried),
    ]
      .map(narrowed)
      .sort(),
    wielded: wordsFor([...flags, ...symbolsOf(row.defn)], words.wielded)
      .map(narrowed)
      .sort(),
    invoked: words.invoked[symbolOf(row.inv_prop)],
    traits: wordsFor(flags, words.traits),
  };
}

/** A physical attack of two zeroes is the table's way to say that there is none. */
function attackOf(row: Row, types: Words): Attack | undefined {
  const [, kind, toHit, damage] = listOf(row.attk);
  const type = types[symbolOf(kind)];
  if (!type) return undefined;
  const attack = { type, toHit: numberOf(toHit), damage: numberOf(damage) };
  return type === 'physical' && !attack.toHit && !attack.damage ? undefined : attack;
}

function wordsFor(constants: string[], words: Words): string[] {
  return [...new Set(constants.flatMap((constant) => words[constant] ?? []))];
}
