import { memoize } from '../../memoize';
import type { Excerpt } from '../excerpt';
import type { ValueRule } from '../option-rules';
import type { Item } from '../options';
import type { Dialect, Option } from '../tables';
import { atoi, type Vocabulary } from '../vocabulary';

export const ANY_VALUE: ValueRule = { missing: 'allowed', negation: 'unchecked' };

export function booleanRule({ inert }: Pick<Option, 'inert'>, dialect: Dialect): ValueRule {
  if (inert) return ANY_VALUE;
  return { vocabulary: truthValues(dialect), missing: 'allowed', negation: 'alone' };
}

/** Whether the item turns its boolean on; undefined if the game rejects its value. */
export function turnsOn({ negated, value }: Item, dialect: Dialect): boolean | undefined {
  return value?.text ? truthOf(value, dialect) : !negated;
}

function truthOf({ text }: Excerpt, dialect: Dialect): boolean | undefined {
  const meaning = truthValues(dialect).match(text);
  return meaning === undefined ? undefined : meaning === 'true';
}

const truthValues = memoize(
  (dialect: Dialect): Vocabulary => ({
    kind: 'value',
    noun: 'boolean value',
    words: ['true', 'false'],
    match: dialect === '5.0' ? looseTruth : strictTruth,
    respelling: looseTruth,
  }),
);

function strictTruth(text: string): string | undefined {
  if (text === 'true' || text === 'yes') return 'true';
  return text === 'false' || text === 'no' ? 'false' : undefined;
}

function looseTruth(text: string): string | undefined {
  const lower = text.toLowerCase();
  const number = /^\d/.test(text) ? atoi(text) : undefined;
  if ('true'.startsWith(lower) || 'yes'.startsWith(lower) || lower === 'on' || number === 1) {
    return 'true';
  }
  const isOff = 'false'.startsWith(lower) || 'no'.startsWith(lower) || lower === 'off';
  return isOff || number === 0 ? 'false' : undefined;
}
