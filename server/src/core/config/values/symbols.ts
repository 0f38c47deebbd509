import { memoize } from '../../memoize';
import type { Excerpt } from '../excerpt';
import { commentOutItem, lineAbove } from '../fixes';
import type { ValueRule } from '../option-rules';
import type { Item } from '../options';
import { quote, replace } from '../problem';
import type { Reader } from '../reader';
import type { ConfigTables, Option } from '../tables';
import { isSame, type Vocabulary, wordsWhere } from '../vocabulary';
import { firstByteOf } from './bytes';

export const OBJECT_CLASSES = '])[="(%!?+/$*`0_.';

/** `S_name:symbol,S_name:symbol`. */
export function readSymbols(list: Excerpt, reader: Reader): void {
  // From 5.0 a comma may be the symbol, if it comes last or is escaped or quoted.
  const comma = reader.dialect === '5.0' ? /(?<=[^\\])(?!(?<='),'),(?=.)/s : ',';
  for (let rest: Excerpt | undefined = list; rest; ) {
    const [part, others]: [Excerpt, Excerpt?] = rest.cut(comma);
    readSymbol(part, reader, rest);
    rest = others;
  }
}

/** 5.0 looks for the colon in all the `rest` of the list, short of its last character. */
export function readSymbol(setting: Excerpt, reader: Reader, rest = setting): void {
  const modern = reader.dialect === '5.0';
  const name = setting.cut(/[:=]/)[0].trim();
  if (
    modern
      ? /(?!(?<='):'):./.test(rest.text) || setting.text.includes('=')
      : /[:=]/.test(setting.text)
  ) {
    const meaning = reader.expect(name, symbolNames(reader.tables));
    if (
      modern &&
      meaning &&
      !/^S_(?:boulder|invisible|nothing|unexplored)$|_override$/.test(meaning)
    ) {
      readUnicode(setting, reader);
    }
    return;
  }
  reader.look(name, symbolNames(reader.tables));
  const says = 'needs a name and a symbol here, as in "S_boulder:0".';
  reader.reject('bad-value', name.text ? setting.trim() : reader.statement, says);
}

/** 5.0 keeps a Unicode symbol with the symbol set, and complains once if there is none yet. */
export function readUnicode(setting: Excerpt, reader: Reader): void {
  const at = setting.text.search(/(?<=[:=]\s*)u\+0*[1-9a-f](?!.*:)/i);
  const hasSet = ['main', 'rogue', 'other'].some((set) =>
    reader.options.possible(`${set} symbols`, reader.scope),
  );
  if (at < 0 || hasSet || reader.told.has('Unicode')) return;
  reader.told.add('Unicode');
  const edits = [lineAbove(reader.statement, 'OPTIONS=symset:Enhanced1', reader)];
  const says = 'rejects Unicode symbols until a line above them has chosen a "symset".';
  reader.reject('bad-value', setting.slice(at), says, [
    { title: 'Choose the symbol set "Enhanced1"', edits },
  ]);
}

const symbolNames = memoize(({ symbols, parser }: ConfigTables): Vocabulary => {
  const names = new Map(symbols.map((name) => [name.toLowerCase(), name]));
  // The names of single glyphs are made up as the game starts, and are not checked.
  const isGlyph = (text: string): boolean => parser.dialect === '5.0' && text.startsWith('G_');
  return {
    kind: 'value',
    noun: 'symbol name',
    separator: ':',
    words: symbols.filter((name) => name.startsWith('S_')),
    match: (text) => (isGlyph(text) ? text : names.get(text.toLowerCase())),
  };
});

/** A list of character codes. The game stops reading once it has so many. */
export function readNumbers(most: number): (list: Excerpt, reader: Reader) => void {
  return (list, reader) => {
    const words = list.split(/[ \t]/).filter(({ text }) => text);
    const wrong = words.slice(0, most).find(({ text }) => /\D/.test(text));
    if (!wrong) return;
    const code = /^[!-~]$/.test(wrong.text) ? [String(wrong.text.charCodeAt(0))] : [];
    const says = `rejects ${quote(wrong.text)}: it takes only character codes here, in decimal.`;
    reader.reject(
      'bad-value',
      wrong,
      says,
      code.map((text) => replace(wrong, text)),
    );
  };
}

export function readClasses(
  allowed: string,
  option: string,
): (list: Excerpt, reader: Reader) => void {
  return (list, reader) => {
    const isRepeated = (at: number): boolean => list.text.indexOf(list.text.charAt(at)) < at;
    const at = list.text
      .split('')
      .findIndex((symbol, at) => !allowed.includes(symbol) || isRepeated(at));
    if (at < 0) return;
    const symbol = list.slice(at, at + 1);
    const says = isRepeated(at)
      ? `rejects a second ${quote(symbol.text)} in "${option}".`
      : `rejects ${quote(symbol.text)} in "${option}", which lists object classes such as "$=/!?+".`;
    const fix = { ...replace(symbol, '', isRepeated(at)), title: 'Remove it', portable: true };
    reader.reject('bad-value', symbol, says, [fix]);
  };
}

export function readBoulder(value: Excerpt, reader: Reader): void {
  const code = firstByteOf(value.text);
  const symbol = String.fromCharCode(code);
  if (/[a-z@ '&;:~\]1-5]/i.test(symbol)) {
    const says = `rejects ${quote(symbol)} for boulders: it stands for a monster or a warning.`;
    reader.reject('bad-value', value, says);
  } else if (reader.dialect === '5.0' && (code < 0x20 || code > 0x7f)) {
    const says = 'takes only a plain ASCII character for "boulder". Use "S_boulder" for others.';
    reader.reject('bad-value', value, says);
  }
}

export function symbolSetRule({ symbolSets }: ConfigTables): ValueRule {
  const vocabulary = wordsWhere(isSame, 'symbol set', [...symbolSets, 'default']);
  const read = (value: Excerpt, reader: Reader, item: Item): void => {
    const meaning = reader.look(value, vocabulary);
    const key = /^r/i.test(item.name.text) ? 'rogue symbols' : 'main symbols';
    if (meaning && meaning !== 'default') reader.options.set(key, reader.scope, item);
    if (meaning) return;
    reader.options.set('other symbols', reader.scope, item);
    const fixes = reader.corrections(value, vocabulary.words);
    const says = `comes with no symbol set ${quote(value.text)}, and rejects it unless the installed symbols file has it.`;
    reader.depends(value, says, fixes);
  };
  return { vocabulary, read };
}

/** `DECgraphics` and `IBMgraphics` load a symbol set, but only where none is loaded yet. */
export function loadSymbolSet(item: Item, reader: Reader, { name }: Option): void {
  if (item.negated) return;
  const keys = name === 'IBMgraphics' ? ['main symbols', 'rogue symbols'] : ['main symbols'];
  const earlier = keys.map((key) => reader.options.possible(key, reader.scope));
  for (const [at, key] of keys.entries())
    if (!earlier[at]) reader.options.set(key, reader.scope, item);
  const other = earlier.find(Boolean)?.whole;
  if (!other || other.text === item.whole.text) return;
  const says = `fails to load "${name}" after ${quote(other.text)} has chosen the symbols.`;
  const related = { start: other.start, end: other.end, message: 'The symbols are chosen here.' };
  reader.report(
    'error',
    'duplicate-option',
    item.whole,
    says,
    [commentOutItem(item, reader)],
    related,
  );
}
