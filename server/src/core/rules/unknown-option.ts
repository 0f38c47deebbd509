import { GAMES, PREVIOUS_GAME } from '../catalog/game';
import { listed } from '../catalog/phrases';
import { commentOutItem } from '../config/fixes';
import { type Item, optionNames, optionOf } from '../config/options';
import { type ConfigFix, quote, replace, respell } from '../config/problem';
import type { Reader } from '../config/reader';
import { type ConfigTables, tablesOf } from '../config/tables';
import { groupBy } from '../group-by';
import { memoize } from '../memoize';
import { isOneSlip } from './bad-value';

/** Retired options, and those of popular patches, with what stands for them now: on, then off. */
const SUCCESSORS = new Map<string, readonly string[]>([
  ['sound', ['acoustics', '!acoustics']],
  ['showbuc', ['!implicit_uncursed', 'implicit_uncursed']],
  ['showdmg', ['showdamage', '!showdamage']],
  ['statuscolors', ['statushilites', '!statushilites']],
  ['macgraphics', ['symset:MACgraphics']],
  ['paranoid_hit', ['paranoid_confirmation:+attack', 'paranoid_confirmation:-attack']],
  ['paranoid_quit', ['paranoid_confirmation:+quit', 'paranoid_confirmation:-quit']],
  ['paranoid_remove', ['paranoid_confirmation:+Remove', 'paranoid_confirmation:-Remove']],
]);

export function unknownOption(item: Item, reader: Reader): void {
  const { whole, name } = item;
  const { fixes, advice } = remedyFor(item, reader);
  const says = `has no option ${quote(name.text || whole.text)}.${advice && ` ${advice}`}`;
  reader.reject('unknown-option', name.text ? name : whole, says, fixes);
}

/** The titles of the other games whose table has the name, vanilla versions alone if any has it. */
export function otherGamesWith(
  name: string,
  table: 'options' | 'statements',
  { game }: Reader,
): { titles: string; isRetired: boolean } {
  const having = (vanilla: boolean): typeof GAMES =>
    GAMES.filter(
      (each) =>
        each.vanilla === vanilla &&
        each.id !== game.id &&
        lowerNames(tablesOf(each.id)[table]).has(name.toLowerCase()),
    );
  const versions = having(true);
  const games = versions.length > 0 ? versions : having(false);
  const isRetired = game.vanilla && versions.length > 0 && versions.every(({ id }) => id < game.id);
  return { titles: listed(games.map(({ title }) => title)), isRetired };
}

function remedyFor(item: Item, reader: Reader): { fixes: ConfigFix[]; advice: string } {
  const { whole, name, value, negated } = item;
  const { tables, game } = reader;
  const commentOut = commentOutItem(item, reader);
  const use = (fix: ConfigFix, text: string): ReturnType<typeof remedyFor> => ({
    fixes: [{ ...fix, safe: fix.safe && game.vanilla }, commentOut],
    advice: `Use ${quote(text)}.`,
  });
  const successor = SUCCESSORS.get(name.text.toLowerCase())?.[Number(negated)];
  if (successor && !value && isAccepted(successor, tables)) {
    return use(replace(whole, successor, true), successor);
  }
  // An abbreviation, or a spelling, that the version before this one took.
  const former =
    game.vanilla &&
    reader.dialect === '5.0' &&
    optionOf(name.text, !!value, tablesOf(PREVIOUS_GAME));
  const full = former ? (former.aliasOf ?? former.name) : '';
  if (full && optionOf(full, false, tables)) return use(respell(name, full), full);
  if (value && optionOf(name.text, false, tables)) {
    return { fixes: [replace(item.body, name.text)], advice: 'That name takes no value here.' };
  }
  const { titles, isRetired } = otherGamesWith(full || name.text, 'options', reader);
  if (titles) {
    return { fixes: [commentOutItem(item, reader, isRetired)], advice: `It belongs to ${titles}.` };
  }
  const bare = /^[\s-]*(.*)/s.exec(name.text)?.[1] ?? '';
  if (bare !== name.text && optionOf(bare, !!value, tables)) return use(respell(name, bare), bare);
  const { words } = optionNames(tables);
  const lower = bare.toLowerCase();
  const alike = byTwoLetters(words).get(lower.slice(0, 2)) ?? [];
  const longer = alike.filter((word) => word.startsWith(lower));
  const nearest = reader.suggest(bare, words);
  const meant = nearest.length > 0 ? nearest : longer.slice(0, 3);
  const isSure = game.vanilla && meant.length === 1 && isOneSlip(bare, meant[0] as string);
  return {
    fixes: [...meant.map((word) => replace(name, word, isSure)), commentOut],
    advice: meant.length > 0 ? `Did you mean ${listed(meant.map(quote), 'or')}?` : '',
  };
}

function isAccepted(item: string, tables: ConfigTables): boolean {
  const [, name = '', sign] = /^!?(\w+)(:[+-])?/.exec(item) ?? [];
  return optionOf(name, false, tables)?.name === name && (!sign || tables.parser.dialect === '5.0');
}

const byTwoLetters = memoize((words: readonly string[]) =>
  groupBy(words, (word) => word.slice(0, 2)),
);

const lowerNames = memoize(
  (table: readonly { name: string }[]) => new Set(table.map(({ name }) => name.toLowerCase())),
);
