/** `data/games/<id>/options.json`: the words of a game's config file. Absent fields are false. */
export interface ConfigTables {
  readonly parser: {
    /** The vanilla version whose parser the game has or descends from. */
    readonly dialect: Dialect;
    /** `race:` takes "elven" as well as "elf". */
    readonly raceAdjectives?: boolean;
  };
  readonly statements: readonly Keyword[];
  /** In the order in which the game tries them. */
  readonly options: readonly Option[];
  readonly commands: readonly Command[];
  readonly symbols: readonly string[];
  readonly symbolSets: readonly string[];
  /** Each name with the game's constant for it. Standard names come before their synonyms. */
  readonly colors: Readonly<Record<string, string>>;
  readonly attributes: Readonly<Record<string, string>>;
  /** The values of `paranoid_confirmation`. */
  readonly confirmations: readonly Keyword[];
  readonly statusFields: readonly StatusField[];
  /** The conditions of `hilite_status`, and the names for groups of them. */
  readonly conditions: readonly string[];
  readonly conditionGroups: readonly string[];
  /** What may follow `cond_`. */
  readonly conditionOptions: readonly string[];
}

export type Dialect = '3.4' | '3.6' | '5.0';

export interface Keyword {
  readonly name: string;
  /** The fewest letters that may stand for it. */
  readonly shortest: number;
  /** The name that it is another spelling of. */
  readonly aliasOf?: string;
  /** A plain Unix build lacks it. */
  readonly optional?: boolean;
}

export interface Option extends Keyword {
  readonly boolean?: boolean;
  /** A boolean that starts on. */
  readonly on?: boolean;
  /** It is accepted and does nothing, in a plain Unix build. */
  readonly inert?: boolean;
  /** With a value after it, the name is not recognised. */
  readonly valueless?: boolean;
  /** Any ending may follow the name. */
  readonly prefix?: boolean;
  /** Setting it twice draws no complaint. */
  readonly repeatable?: boolean;
  /** The table forbids `!` before it. */
  readonly positive?: boolean;
}

export interface Command {
  readonly name: string;
  /** A `special` is a key inside another command; an `internal` cannot be bound to a key. */
  readonly kind?: 'special' | 'menu' | 'internal';
  readonly mouse?: boolean;
  readonly parameter?: boolean;
}

export interface StatusField {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly type: 'int' | 'long' | 'text' | 'conditions';
  readonly percent?: boolean;
}

/** By the ids of `games.ts`. */
export const CONFIG_TABLES: Readonly<Record<string, () => ConfigTables>> = {
  '3.4.3': () => require('./games/3.4.3/options.json'),
  '3.6.7': () => require('./games/3.6.7/options.json'),
  '5.0.0': () => require('./games/5.0.0/options.json'),
  slashem: () => require('./games/slashem/options.json'),
  slex: () => require('./games/slex/options.json'),
  dnethack: () => require('./games/dnethack/options.json'),
  evilhack: () => require('./games/evilhack/options.json'),
  unnethack: () => require('./games/unnethack/options.json'),
  xnethack: () => require('./games/xnethack/options.json'),
};

/** Our own words on a statement or option. Backticks mark code. */
export interface Description {
  readonly about: string;
  readonly example?: string;
  /** For a boolean, only where the game's table does not tell it. */
  readonly default?: string;
}

export function loadDescriptions(): Record<'statements' | 'options', Record<string, Description>> {
  return require('./descriptions/options.json');
}
