import type { Facts } from './schema';

/** What is known of a game before its tables are loaded. */
export interface GameInfo {
  readonly id: string;
  /** The name in messages and on cards. */
  readonly title: string;
  readonly vanilla: boolean;
  /** How players write the variant's name. Matched in any letter case, as whole words. */
  readonly aliases: readonly string[];
  /** Config file names that choose the variant: the whole name, or all of it after the last dot. */
  readonly configEndings: readonly string[];
  /** Its names are so many, and so like plain English, that they count only where it is named. */
  readonly optIn?: boolean;
  readonly loadFacts: () => Facts;
}

/** Vanilla versions from old to new, then the variants. */
export const GAMES: readonly GameInfo[] = [
  {
    id: '3.4.3',
    title: 'NetHack 3.4.3',
    vanilla: true,
    aliases: [],
    configEndings: [],
    loadFacts: () => require('./games/3.4.3/facts.json'),
  },
  {
    id: '3.6.7',
    title: 'NetHack 3.6.7',
    vanilla: true,
    aliases: [],
    configEndings: [],
    loadFacts: () => require('./games/3.6.7/facts.json'),
  },
  {
    id: '5.0.0',
    title: 'NetHack 5.0.0',
    vanilla: true,
    aliases: [],
    configEndings: [],
    loadFacts: () => require('./games/5.0.0/facts.json'),
  },
  {
    id: 'slashem',
    title: "SLASH'EM",
    vanilla: false,
    aliases: ["SLASH'EM", 'SlashEM'],
    configEndings: ['slashemrc'],
    loadFacts: () => require('./games/slashem/facts.json'),
  },
  {
    id: 'slex',
    title: "Slash'EM Extended",
    vanilla: false,
    aliases: ["Slash'EM Extended", 'SlashEM Extended', 'SlashEMExtended', 'SLEX'],
    configEndings: ['slashemextendedrc', 'slexrc'],
    optIn: true,
    loadFacts: () => require('./games/slex/facts.json'),
  },
  {
    id: 'dnethack',
    title: 'dNetHack',
    vanilla: false,
    aliases: ['dNetHack', 'dNAO'],
    configEndings: ['dnethackrc', 'dnhrc'],
    loadFacts: () => require('./games/dnethack/facts.json'),
  },
  {
    id: 'evilhack',
    title: 'EvilHack',
    vanilla: false,
    aliases: ['EvilHack'],
    configEndings: ['evilhackrc', 'evilrc'],
    loadFacts: () => require('./games/evilhack/facts.json'),
  },
  {
    id: 'unnethack',
    title: 'UnNetHack',
    vanilla: false,
    aliases: ['UnNetHack'],
    configEndings: ['unnethackrc', 'unrc'],
    loadFacts: () => require('./games/unnethack/facts.json'),
  },
  {
    id: 'xnethack',
    title: 'xNetHack',
    vanilla: false,
    aliases: ['xNetHack'],
    configEndings: ['xnethackrc', 'xnhrc'],
    loadFacts: () => require('./games/xnethack/facts.json'),
  },
];

/** The game shown when none is chosen. */
export const DEFAULT_GAME = '5.0.0';

/** The version before it. Under `auto`, a config is checked against both. */
export const PREVIOUS_GAME = '3.6.7';

/** What the `game` setting may be. */
export const GAME_SETTINGS: readonly string[] = ['auto', ...GAMES.map(({ id }) => id)];
