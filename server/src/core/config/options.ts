import { memoize } from '../memoize';
import { emptyItem } from '../rules/bad-syntax';
import { badNegation } from '../rules/bad-value';
import { reportDuplicate } from '../rules/duplicate-option';
import { unknownOption } from '../rules/unknown-option';
import type { Span } from '../text';
import type { Excerpt } from './excerpt';
import { commentOutItem } from './fixes';
import { type ValueRule, valueRuleOf } from './option-rules';
import { quote, respell } from './problem';
import type { Reader } from './reader';
import type { Scope } from './scopes';
import { type ConfigTables, keywordsFor, namesIn, type Option } from './tables';
import { readSymbol } from './values/symbols';
import type { Vocabulary } from './vocabulary';

/** One of the comma-separated parts of an OPTIONS statement. */
export interface Item {
  readonly whole: Excerpt;
  readonly negated: boolean;
  /** What follows the negation. */
  readonly body: Excerpt;
  readonly name: Excerpt;
  /** What follows `:` or `=`. The game takes an empty value for none. */
  readonly value?: Excerpt;
  /** What must go to remove the item; absent if it is the only one. */
  readonly withComma?: Span;
  readonly statement: Span;
  readonly scope?: Scope;
}

const LONGEST_ITEM = 128;

/** The game works from right to left, so the leftmost item wins. */
export function readOptions(list: Excerpt, reader: Reader): void {
  const parts = list.split(',');
  for (let index = parts.length - 1; index >= 0; index--) {
    const part = parts[index] as Excerpt;
    const next = parts[index + 1];
    const withComma = next
      ? { start: part.start, end: next.start }
      : index > 0
        ? { start: part.offsetAt(-1), end: part.end }
        : undefined;
    const whole = part.trim();
    const { negated, body } = withoutNegation(whole, reader);
    const [written, value] = body.cut(/[:=]/);
    const name = written.trimEnd();
    const { statement, scope } = reader;
    const item = { whole, negated, body, name, value, withComma, statement, scope };
    if (part.exceeds(LONGEST_ITEM)) {
      reader.reject('bad-syntax', whole, `rejects an option of over ${LONGEST_ITEM} bytes.`);
    } else {
      readItem(item, reader);
    }
  }
}

/** Each leading `!` or `no` flips the sense. */
export function withoutNegation(
  text: Excerpt,
  { dialect }: Reader,
): { negated: boolean; body: Excerpt } {
  const marks = (dialect === '5.0' ? /^(?:!|no-?)+/i : /^(?:!|no)+/i).exec(text.text)?.[0];
  if (!marks) return { negated: false, body: text };
  return { negated: marks.replace(/[o-]/gi, '').length % 2 === 1, body: text.slice(marks.length) };
}

/** The option that the game takes the name for. */
export function optionOf(
  name: string,
  hasValue: boolean,
  tables: ConfigTables,
): Option | undefined {
  const { options, parser } = tables;
  const exact = keywordsFor(name, options).find((option) => !(hasValue && option.valueless));
  if (parser.dialect !== '5.0' && /^font/i.test(name)) return fontOf(name, options);
  const lower = name.toLowerCase();
  return exact ?? prefixesIn(options).find((each) => lower.startsWith(each.name.toLowerCase()));
}

const prefixesIn = memoize((options: readonly Option[]) => options.filter(({ prefix }) => prefix));

export const optionNames: (tables: ConfigTables) => Vocabulary = memoize(
  (tables: ConfigTables): Vocabulary => ({
    kind: 'option',
    noun: 'option',
    words: [
      ...namesIn(tables.options.filter((option) => !option.prefix && !isIdle(option))),
      ...(tables.options.some(({ name }) => name === 'cond_') ? tables.conditionOptions : []).map(
        (condition) => `cond_${condition}`,
      ),
    ],
    match: (text) => optionOf(text, false, tables)?.name,
  }),
);

function isIdle({ inert, boolean }: Option): boolean {
  return !!inert && !boolean;
}

/** Before 5.0 the game looks only at how a font option starts. */
function fontOf(name: string, options: readonly Option[]): Option | undefined {
  const lower = name.toLowerCase().replace(/^font(?!_|size)/, 'font_');
  const startOf = (name: string): string => (name.includes('size') ? name.slice(0, -1) : name);
  return options.find(
    (each) => each.name.startsWith('font_') && lower.startsWith(startOf(each.name)),
  );
}

function readItem(item: Item, reader: Reader): void {
  const { whole, body, name, value } = item;
  const option = optionOf(name.text, value !== undefined && reader.game.vanilla, reader.tables);
  reader.note(name, optionNames(reader.tables), option && (option.aliasOf ?? option.name));
  if (!whole.text) {
    emptyItem(item, reader);
  } else if (option) {
    readKnown(item, option, reader);
  } else if (body.text.startsWith('S_') && reader.dialect !== '3.4') {
    if (reader.game.vanilla) readSymbol(body, reader);
  } else {
    unknownOption(item, reader);
  }
}

/** Of a variant's options only those that describe the hero have a rule. */
function readKnown(item: Item, option: Option, reader: Reader): void {
  const rule = valueRuleOf(option, reader.game);
  if (reader.game.vanilla) reportDuplicate(item, option, reader);
  if (!rule) return;
  const earlier = reader.problems.length;
  if (option.positive && item.negated) badNegation(item, option, reader);
  else readValue(item, option, rule, reader);
  if (option.optional && reader.problems.length === earlier) {
    reader.depends(item.name, `knows ${quote(option.name)} only in some builds.`);
  }
}

function readValue(item: Item, option: Option, rule: ValueRule, reader: Reader): void {
  const { negation = 'never', missing = 'rejected', vocabulary } = rule;
  const { name, negated, body, value } = item;
  if (negated && (negation === 'never' || (negation === 'alone' && value?.text))) {
    badNegation(item, option, reader);
    return;
  }
  if (rule.inFull && name.text.length < option.name.length) {
    const says = `ignores ${quote(option.name)} unless its name is written in full.`;
    reader.misread(name, says, [respell(name, option.name)]);
    return;
  }
  rule.take?.(item, reader, option);
  if (value?.text) {
    if (negated && negation !== 'checked') return;
    if (rule.read) rule.read(value, reader, item);
    else if (vocabulary) reader.expect(value, vocabulary);
    return;
  }
  if (negated && !rule.alwaysValued) return;
  if (missing === 'allowed' || body.text.length <= (rule.longestAlone ?? 0)) return;
  const example =
    vocabulary?.words[0] && `, as in ${quote(`${option.name}:${vocabulary.words[0]}`)}`;
  const says = `${quote(option.name)} without a value. Give it one${example ?? ''}.`;
  const fixes = [commentOutItem(item, reader)];
  if (missing === 'ignored') reader.misread(name, `ignores ${says}`, fixes);
  else reader.reject('bad-value', name, `rejects ${says}`, fixes);
}
