import type { Artifact, Attack } from '../schema';
import { listOf, numberOf, type Row, symbolOf, symbolsOf, type Value } from './c/unit';
import type { Source, Words } from './source';

/** An artifact's row as lists of constants, whichever way the game lays out its struct. */
interface Flags {
  readonly own: Pick<Artifact, 'intelligent' | 'nameable' | 'neverRandom' | 'inheritable'>;
  readonly general: string[];
  readonly wielded: string[];
  readonly carried: string[];
  /** The type, to-hit and damage; none if the attack can never apply. */
  readonly attack: (Value | undefined)[];
  readonly monsters: string[];
  /** The attack is for `monsters` alone. Otherwise they serve only the warning. */
  readonly hatesMonsters: boolean;
  /** The constant that warns of `monsters`, in a row that has some. */
  readonly warning: RegExp;
}

/** What an artifact's flags say, in the words that were checked for its game. */
export function effectsOf(row: Row, source: Source): Partial<Artifact> {
  const { words } = source;
  const flags = 'spfx' in row ? classicFlags(row) : listedFlags(row);
  const monsters = monstersText(flags.monsters, words.targets);
  const canWarn = source.warnsOfClasses || flags.monsters.every((flag) => /^M[2H]_/.test(flag));
  const properties = (constants: string[], known: Words): string[] =>
    constants.flatMap((constant) => {
      if (!monsters || !flags.warning.test(constant)) return known[constant] ?? [];
      return canWarn ? `warning of ${monsters}` : [];
    });
  return {
    ...flags.own,
    attack: attackOf(flags.attack, words.attacks),
    targets: targetsText(flags.hatesMonsters ? monsters : '', flags.general, words.targets),
    carried: tidy([
      ...properties(flags.carried, words.carried),
      ...wordsFor(flags.general, words.alwaysCarried),
    ]),
    wielded: tidy(properties(flags.wielded, words.wielded)),
    invoked: words.invoked[symbolOf(row.inv_prop)],
    traits: tidy(wordsFor(flags.general, words.traits)),
  };
}

/** Vanilla's struct: two words of SPFX flags and three attacks, two of which name defences. */
function classicFlags(row: Row): Flags {
  const general = symbolsOf(row.spfx);
  const hatesMonsters = general.some((flag) => /^SPFX_D(MONS|CLAS|FLAG.)$/.test(flag));
  const isAimed = hatesMonsters || general.includes('SPFX_DALIGN') || general.includes('SPFX_ATTK');
  return {
    own: {
      intelligent: general.includes('SPFX_INTEL'),
      nameable: !general.includes('SPFX_RESTR') && !general.includes('SPFX_NOGEN'),
      neverRandom: general.includes('SPFX_NOGEN'),
    },
    general,
    wielded: [...general, ...symbolsOf(row.defn)],
    carried: [...symbolsOf(row.cspfx), ...symbolsOf(row.cary)],
    attack: isAimed || symbolOf(row.attk) === 'AD_PHYS' ? listOf(row.attk).slice(1) : [],
    monsters: symbolsOf(row.mtype),
    hatesMonsters,
    warning: /^SPFX_WARN(_S)?$/,
  };
}

/** dNetHack's struct, which lists properties and has a word of flags for each purpose. */
function listedFlags(row: Row): Flags {
  const fields = (pattern: RegExp): string[] =>
    Object.entries(row).flatMap(([field, value]) => (pattern.test(field) ? symbolsOf(value) : []));
  const generation = symbolsOf(row.gflags);
  const general = fields(/^[ai]flags$/);
  return {
    own: {
      intelligent: generation.includes('ARTG_MAJOR'),
      nameable: generation.includes('ARTG_NAME'),
      neverRandom: generation.includes('ARTG_NOGEN'),
      inheritable: generation.includes('ARTG_INHER'),
    },
    // A flag of another kind has no effect among the generation flags.
    general: [...general, ...generation.filter((flag) => flag.startsWith('ARTG_'))],
    wielded: fields(/^w(props|flags)$/),
    carried: fields(/^c(props|flags)$/),
    attack: [row.adtyp, row.accuracy, row.damage],
    monsters: fields(/^m(type|flags.)$/),
    hatesMonsters: general.includes('ARTA_HATES'),
    warning: /^WARN_OF_MON$/,
  };
}

/** A physical attack of two zeroes is the table's way to say that there is none. */
function attackOf([kind, toHit, damage]: Flags['attack'], types: Words): Attack | undefined {
  const type = types[symbolOf(kind)];
  if (!type) return undefined;
  const attack = { type, toHit: numberOf(toHit), damage: numberOf(damage) };
  return type === 'physical' && !attack.toHit && !attack.damage ? undefined : attack;
}

/** A kind without words still shows, or a narrow bonus would read as one against everything. */
function monstersText(constants: string[], words: Words): string {
  const known = [...new Set(wordsFor(constants, words))];
  if (constants.some((constant) => !words[constant])) {
    known.push(known.length > 0 ? 'certain other monsters' : 'certain monsters');
  }
  return new Intl.ListFormat('en-GB').format(known);
}

/** The flag against the cross-aligned narrows `monsters` in some games and adds to them in others. */
function targetsText(monsters: string, flags: string[], words: Words): string {
  const [combined] = wordsFor(flags, words);
  if (!combined) return monsters;
  return monsters ? combined.replace('%s', monsters) : 'cross-aligned';
}

function wordsFor(constants: string[], words: Words): string[] {
  return constants.flatMap((constant) => words[constant] ?? []);
}

function tidy(words: string[]): string[] {
  return [...new Set(words)].sort();
}
