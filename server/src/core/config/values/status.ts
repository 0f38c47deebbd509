import { memoize } from '../../memoize';
import type { Excerpt } from '../excerpt';
import { quote } from '../problem';
import type { Reader } from '../reader';
import type { ConfigTables, StatusField } from '../tables';
import { abbreviates, atoi, fuzzy, isSame, type Vocabulary, wordsWhere } from '../vocabulary';
import { readStyle } from './colors';

/** The words that a field's threshold may be, besides the general ones. */
const LEVELS = new Map([
  ['carrying-capacity', ['burdened', 'stressed', 'strained', 'overtaxed', 'overloaded']],
  ['alignment', ['lawful', 'neutral', 'chaotic']],
  ['hunger', ['satiated', 'hungry', 'weak', 'fainting', 'fainted', 'starved']],
]);

const THRESHOLD = /^([<>]?=?)([-+]?\d+)(%?)$/;

/** `field/threshold/style/threshold/style`, several of them with spaces between. */
export function readStatusHighlights(value: Excerpt, reader: Reader): void {
  // A title is the only threshold that may hold spaces.
  for (const { index, 0: text } of value.text.matchAll(/title\/[^/]*[^ ]*|[^ ]+/gi)) {
    const highlight = value.slice(index, index + text.length);
    const [name, ...parts] = highlight.split('/') as [Excerpt, ...Excerpt[]];
    if (parts.length > 0) {
      if (!readHighlight(name, parts, reader)) return;
    } else {
      reader.look(name, statusFieldNames(reader.tables));
      const says = `ignores ${quote(text)}. Write each highlight without spaces, like "hitpoints/<50%/red".`;
      reader.misread(name, says);
    }
  }
}

export const statusFieldNames: (tables: ConfigTables) => Vocabulary = memoize(
  ({ statusFields }: ConfigTables): Vocabulary => {
    const words = [...statusFields.map(({ name }) => name), 'characteristics'];
    const names = new Map([
      ...statusFields.flatMap(({ name, aliases = [] }) =>
        aliases.map((alias) => [fuzzy(alias), name] as const),
      ),
      ...words.map((name) => [fuzzy(name), name] as const),
    ]);
    const match = (text: string): string | undefined => {
      const lower = text.toLowerCase();
      const starting = statusFields.filter(({ name }) => name.toLowerCase().startsWith(lower));
      return names.get(fuzzy(text)) ?? (starting.length === 1 ? starting[0]?.name : undefined);
    };
    return { kind: 'value', noun: 'status field', separator: '/', words, match };
  },
);

/** Returns whether the game goes on to the next highlight. */
function readHighlight(name: Excerpt, parts: readonly Excerpt[], reader: Reader): boolean {
  const meaning = reader.expect(name, statusFieldNames(reader.tables));
  if (!meaning) return false;
  // "characteristics" stands for the six attributes, which are all alike.
  const field = reader.tables.statusFields.find((each) => each.name === meaning) ?? {
    name: meaning,
    type: 'int',
  };
  for (let at = 0; at < parts.length; at += 2) {
    const first = parts[at] as Excerpt;
    if (!first.text && (at > 0 || field.type !== 'conditions')) {
      const lost = parts.slice(at).find(({ text }) => text);
      if (lost) reader.misread(lost, 'ignores all that follows "//" in a highlight.');
      else if (at === 0) reader.misread(name, 'ignores a highlight that has no colour.');
      return at > 0 || reader.dialect === '3.6';
    }
    if (!readPair(field, first, parts[at + 1], reader)) return false;
    if (!parts[at + 1]?.text) break;
  }
  return true;
}

/** A threshold and its style. A part that stands alone is a style, which always applies. */
function readPair(
  field: StatusField,
  first: Excerpt,
  second: Excerpt | undefined,
  reader: Reader,
): boolean {
  if (field.type === 'conditions') {
    if (!readConditions(first, reader)) return false;
    if (second?.text) return readStyles(second, false, reader);
    reader.reject('bad-value', first, 'needs a colour after the conditions, as in "stone/red".');
    return false;
  }
  if (second?.text) return readThreshold(first, field, reader) && readStyles(second, true, reader);
  reader.note(first, thresholdNames(field, reader));
  return readStyles(first, true, reader);
}

function readConditions(list: Excerpt, reader: Reader): boolean {
  const { conditions, conditionGroups } = reader.tables;
  const words = [...conditions.map((name) => name.toLowerCase()), ...conditionGroups];
  const whole = wordsWhere((text, word) => fuzzy(text) === fuzzy(word), 'condition', words);
  const groups = wordsWhere(abbreviates, '', conditionGroups);
  const match = (text: string): string | undefined => whole.match(text) ?? groups.match(text);
  return joined(list).every((word) => reader.expect(word, { ...whole, match }));
}

function readStyles(list: Excerpt, oneColor: boolean, reader: Reader): boolean {
  let colors = 0;
  return joined(list).every((word) => {
    const isColor = readStyle(word, reader);
    if (!isColor || ++colors === 1 || !oneColor) return isColor !== undefined;
    const says = 'drops a highlight that has a second colour.';
    if (reader.dialect === '5.0') reader.reject('bad-value', word, says);
    else reader.misread(word, says);
    return false;
  });
}

/** The words of `a+b&c`. A mark at the end is passed over. */
function joined(list: Excerpt): Excerpt[] {
  const words = list.split(/[+&]/);
  return words.length > 1 && !words.at(-1)?.text ? words.slice(0, -1) : words;
}

function thresholdNames({ name }: StatusField, { dialect }: Reader): Vocabulary {
  const critical = name === 'hitpoints' && dialect === '5.0' ? ['criticalhp'] : [];
  const words = [...(LEVELS.get(name) ?? []), 'always', 'up', 'down', 'changed', ...critical];
  return { ...wordsWhere(isSame, 'threshold', words), separator: '/' };
}

function readThreshold(word: Excerpt, field: StatusField, reader: Reader): boolean {
  const [, relation, digits, percent] = THRESHOLD.exec(word.text) ?? [];
  if (digits === undefined && field.type !== 'text') {
    return !!reader.expect(word, thresholdNames(field, reader));
  }
  reader.look(word, thresholdNames(field, reader));
  const fault = digits && faultOfNumber(field, relation, atoi(digits), !!percent);
  if (fault) reader.reject('bad-value', word, `rejects ${quote(word.text)}: ${fault}.`);
  return !fault;
}

function faultOfNumber(
  { name, type, percent: takesPercent }: StatusField,
  relation: string | undefined,
  number: number,
  percent: boolean,
): string | undefined {
  if (type === 'text') return `"${name}" is compared as text`;
  if (percent && !takesPercent) return `"${name}" takes no percentage`;
  const floor = relation === '<' ? 1 : relation === '>' && !percent ? -1 : 0;
  const least = name === 'armor-class' ? -128 : floor;
  const ceiling = type === 'int' ? 32767 : Infinity;
  const most = percent ? (relation === '>' ? 99 : 100) : ceiling;
  return number < least || number > most ? 'the number is out of range' : undefined;
}
