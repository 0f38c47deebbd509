import type { Game } from '../catalog/game';
import { memoize } from '../memoize';
import type { Excerpt } from './excerpt';
import type { Item } from './options';
import type { Reader } from './reader';
import { type Option, tablesOf } from './tables';
import { characterRules } from './values/character';
import { displayRules } from './values/display';
import { playRules } from './values/play';
import { ANY_VALUE, booleanRule } from './values/switches';
import type { Vocabulary } from './vocabulary';

/** How the game reads what follows an option's name. */
export interface ValueRule {
  /** What the value is one of. Where there is `read`, it only gives examples. */
  readonly vocabulary?: Vocabulary;
  /** Checks a value that is not empty. */
  readonly read?: (value: Excerpt, reader: Reader, item: Item) => void;
  /** Runs whether or not there is a value. */
  readonly take?: (item: Item, reader: Reader, option: Option) => void;
  /** What the game does when the value is left out. By default it rejects the item. */
  readonly missing?: 'rejected' | 'ignored' | 'allowed';
  /** An item of up to so many characters needs no value. */
  readonly longestAlone?: number;
  /**
   * Where `!` is allowed: `never`, which is the default; `alone`, without a value; or always, the
   * value being `checked` or `unchecked`.
   */
  readonly negation?: 'never' | 'alone' | 'checked' | 'unchecked';
  /** Even a negated item needs a value. */
  readonly alwaysValued?: boolean;
  /** The game ignores the item unless the name is written out. */
  readonly inFull?: boolean;
}

/** Rules by option name. One key may hold several names, with spaces between them. */
export type ValueRules = Readonly<Record<string, ValueRule>>;

/** Undefined where a variant's option is not modelled. */
export function valueRuleOf(option: Option, game: Game): ValueRule | undefined {
  const rules = rulesByName(game);
  const rule = rules.get(option.name) ?? rules.get(option.aliasOf ?? '');
  if (rule || !game.vanilla) return rule;
  return option.boolean ? booleanRule(option, tablesOf(game.id).parser.dialect) : ANY_VALUE;
}

const rulesByName = memoize((game: Game): ReadonlyMap<string, ValueRule> => {
  const tables = tablesOf(game.id);
  const groups = [
    characterRules(game, tables),
    ...(game.vanilla ? [playRules(tables), displayRules(tables)] : []),
  ];
  return new Map(
    groups
      .flatMap((group) => Object.entries(group))
      .flatMap(([names, rule]) => names.split(' ').map((name) => [name, rule] as const)),
  );
});
