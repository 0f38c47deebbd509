import type { Excerpt } from '../excerpt';
import { commentOutItem } from '../fixes';
import type { ValueRule, ValueRules } from '../option-rules';
import type { Item } from '../options';
import { quote, replace } from '../problem';
import type { Reader } from '../reader';
import type { ConfigTables, Option } from '../tables';
import { abbreviates, atoi, isSame, startsWith, type Vocabulary, wordsWhere } from '../vocabulary';
import { attributeNames, headingRule, petAttributeRule } from './colors';
import { readMenuKey } from './keys';
import { readMenuColor } from './rules';
import { readStatusHighlights, statusFieldNames } from './status';
import { ANY_VALUE } from './switches';
import { loadSymbolSet, readBoulder, readUnicode, symbolSetRule } from './symbols';
import { byInitial, numbers, readCount } from './words';

/** The options that change what the game shows. */
export function displayRules(tables: ConfigTables): ValueRules {
  const { dialect } = tables.parser;
  const modern = dialect === '5.0';
  const missing = modern ? 'ignored' : 'rejected';
  const menuKeys = tables.commands.filter(({ kind }) => kind === 'menu').map(({ name }) => name);
  const fonts = (prefix: string): string =>
    ['map', 'menu', 'message', 'status', 'text'].map((window) => prefix + window).join(' ');
  const valued: ValueRule = { negation: 'unchecked', alwaysValued: true };
  return {
    'align_message align_status': {
      vocabulary: wordsWhere(startsWith, 'side', ['top', 'bottom', 'left', 'right']),
    },
    boulder: { read: readBoulder },
    cond_: { ...ANY_VALUE, take: readCondition },
    ...(dialect !== '3.4' && { 'DECgraphics IBMgraphics': { ...ANY_VALUE, take: loadSymbolSet } }),
    'dungeon effects graphics monsters objects traps': modern ? { ...ANY_VALUE, take: ignore } : {},
    [fonts('font_')]: valued,
    [fonts('font_size_')]: { read: readCount, negation: 'unchecked' },
    font: { ...ANY_VALUE, take: rejectFont },
    glyph: { read: readUnicode, missing },
    hilite_status: {
      vocabulary: statusFieldNames(tables),
      read: readStatusHighlights,
      ...valued,
    },
    MACgraphics: { ...ANY_VALUE, take: needsMacintosh },
    map_mode: { vocabulary: mapModes(dialect !== '3.4') },
    menucolor: { read: readMenuColor },
    ...(modern && { menucolors: { ...ANY_VALUE, negation: 'alone', read: readMenuColorSwitch } }),
    [menuKeys.join(' ')]: { read: readMenuKey, inFull: modern },
    menu_headings: headingRule(tables),
    ...(modern && { menu_objsyms: { ...ANY_VALUE, vocabulary: objectSymbolModes() } }),
    menuinvertmode: { vocabulary: numbers('mode', 0, 2), missing: 'allowed' },
    menustyle: {
      vocabulary: byInitial('menu style', ['full', 'partial', 'combination', 'traditional'], {
        n: 'traditional',
      }),
      negation: 'checked',
      longestAlone: 5,
    },
    msg_window: {
      vocabulary: byInitial('message window', ['single', 'combination', 'full', 'reversed']),
      missing: 'allowed',
      negation: 'alone',
    },
    perminv_mode: { vocabulary: inventoryModes(), negation: 'alone' },
    petattr: modern ? petAttributeRule(attributeNames(tables)) : { negation: 'alone' },
    'scroll_amount scroll_margin tile_height tile_width vary_msgcount': {
      read: readCount,
      negation: 'alone',
    },
    sortdiscoveries: {
      vocabulary: byInitial('order', ['o', 's', 'c', 'a'], { 0: 'o', 1: 's', 2: 'c', 3: 'a' }),
      ...valued,
    },
    sortloot: {
      vocabulary: byInitial('order', ['loot', 'full', 'none']),
      negation: 'checked',
      alwaysValued: true,
    },
    sortvanquished: { vocabulary: vanquishedOrders(), ...valued },
    'soundlib warnings': {},
    statushilites: ANY_VALUE,
    statuslines: { vocabulary: numbers('number of status lines', 2, 3) },
    'symset roguesymset': { ...symbolSetRule(tables), missing },
    'term_cols term_rows': { vocabulary: numbers('size', 1, 32766), negation: 'alone' },
    tile_file: { missing, ...valued },
    versinfo: { vocabulary: numbers('sum of 1, 2 and 4', 1, 7) },
    whatis_coord: {
      vocabulary: byInitial('style', ['none', 'compass', 'full', 'map', 'screen']),
      negation: 'unchecked',
    },
    whatis_filter: {
      vocabulary: byInitial('filter', ['none', 'view', 'area']),
      negation: 'unchecked',
    },
    windowborders: {
      vocabulary: numbers('mode', 0, modern ? 4 : 2),
      negation: 'alone',
    },
    windowcolors: { read: readWindowColors, negation: 'checked', alwaysValued: true },
    windowtype: windowTypeRule(),
  };
}

function ignore(item: Item, reader: Reader, { name }: Option): void {
  const says = `accepts ${quote(name)} and does nothing with it. Use "SYMBOLS=" instead.`;
  reader.misread(item.name, says, [commentOutItem(item, reader)]);
}

function needsMacintosh({ name }: Item, reader: Reader): void {
  reader.depends(name, 'knows "MACgraphics" only on an old Macintosh. Use "symset:MACgraphics".');
}

function rejectFont({ name }: Item, reader: Reader): void {
  const names = reader.tables.options.map((option) => option.name);
  const nearest = reader.suggest(name.text, names);
  const fixes = nearest.map((each) => replace(name, each, nearest.length === 1));
  reader.reject('unknown-option', name, `has no font option ${quote(name.text)}.`, fixes);
}

function readCondition({ body }: Item, reader: Reader): void {
  const { conditionOptions } = reader.tables;
  const isNamed = (text: string, word: string): boolean =>
    text.length >= Math.min(4, word.length) && abbreviates(text, word);
  reader.expect(body.slice('cond_'.length), wordsWhere(isNamed, 'condition', conditionOptions));
}

/** 3.6 had a `menucolor:` option. From 5.0 that is short for the boolean, which takes any value. */
function readMenuColorSwitch(value: Excerpt, reader: Reader, item: Item): void {
  if (!value.text.includes('=')) return;
  const { start, end } = item.statement;
  const fix = { title: 'Change to a MENUCOLOR statement', safe: true, portable: true };
  const fixes = item.withComma
    ? []
    : [{ ...fix, edits: [{ start, end, text: `MENUCOLOR=${value.text}` }] }];
  reader.misread(value, 'ignores a rule given as an option. Use "MENUCOLOR=".', fixes);
}

function mapModes(hasFitted: boolean): Vocabulary {
  const sizes = ['4x6', '6x8', '8x8', '16x8', '7x12', '8x12', '16x12', '12x16', '10x18'];
  const fitted = hasFitted ? ['ascii_fit_to_screen', 'tiles_fit_to_screen'] : [];
  const words = ['tiles', 'fit_to_screen', ...fitted, ...sizes.map((size) => `ascii${size}`)];
  const test = (text: string, word: string): boolean =>
    word === 'tiles' && hasFitted ? text === word : text.startsWith(word);
  return wordsWhere(test, 'map mode', words);
}

/** Only a number can be wrong: the game takes any other word for "none". */
function objectSymbolModes(): Vocabulary {
  const words = ['none', 'headers', 'entries', 'both', 'conditional', 'one-or-other'];
  const { match, ...vocabulary } = wordsWhere(abbreviates, 'mode', words);
  const numbered = (text: string): string | undefined => words[atoi(text)];
  return {
    ...vocabulary,
    match: (text) => (/^\d/.test(text) ? numbered(text) : (match(text) ?? 'none')),
  };
}

function inventoryModes(): Vocabulary {
  const words = ['none', 'all', 'full', 'in-use', 'on+grid', 'gold+grid'];
  const others = ['off', 'on', 'gold', 'inuse-only', 'all+grid', 'full+grid'];
  const { match } = wordsWhere(abbreviates, '', [...words, ...others]);
  const orDigit = (text: string): string | undefined => match(text) ?? /^[012568]/.exec(text)?.[0];
  return { kind: 'value', noun: 'inventory mode', words, match: orDigit };
}

function vanquishedOrders(): Vocabulary {
  const match = (text: string): string | undefined => /^[tdaACcnz0-7]/.exec(text)?.[0];
  return { kind: 'value', noun: 'order', words: [...'tdaACcnz'], match };
}

function readWindowColors(value: Excerpt, reader: Reader, item: Item): void {
  const list = value.shrink();
  const windows = ['menu', 'message', 'status', 'text'];
  const shortNames = ['mnu', 'msg', 'sts', 'txt'];
  const { match } = wordsWhere(isSame, '', [...windows, ...shortNames]);
  const vocabulary: Vocabulary = { kind: 'value', noun: 'window', words: windows, match };
  const setting = /([^ ]+) [^/]*\/ ?[^ ]+ ?/y;
  let done = 0;
  for (let found = setting.exec(list.text); found; found = setting.exec(list.text)) {
    const word = list.slice(done, done + (found[1]?.length ?? 0));
    done = setting.lastIndex;
    const meaning = reader.dialect === '5.0' ? reader.expect(word, vocabulary) : undefined;
    if (!meaning) continue;
    const key = `windowcolors ${windows[shortNames.indexOf(meaning)] ?? meaning}`;
    if (reader.options.possible(key, reader.scope)) {
      reader.reject(
        'duplicate-option',
        word,
        `complains that this window's colours are set twice.`,
      );
    }
    reader.options.set(key, reader.scope, item);
  }
  if (done === list.text.length) return;
  const says = 'rejects these window colours. Write them like "menu white/black".';
  reader.reject('bad-value', list.slice(done), says);
}

function windowTypeRule(): ValueRule {
  const words = ['tty', 'curses', 'X11', 'Qt', 'mswin'];
  const vocabulary = wordsWhere(isSame, 'window type', words);
  const read = (value: Excerpt, reader: Reader): void => {
    const meaning = reader.look(value, vocabulary);
    if (meaning === 'tty') return;
    const says = `has the window type ${quote(value.text)} only if it was built with it.`;
    reader.depends(value, says, meaning ? [] : reader.corrections(value, words));
  };
  return { vocabulary, read };
}
