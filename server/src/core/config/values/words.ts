import type { Excerpt } from '../excerpt';
import { quote } from '../problem';
import type { Reader } from '../reader';
import { atoi, sharesInitial, type Vocabulary, wordsWhere } from '../vocabulary';

/** The game looks only at the first character. `others` maps further ones to their words. */
export function byInitial(
  noun: string,
  words: readonly string[],
  others: Readonly<Record<string, string>> = {},
): Vocabulary {
  const { match, ...vocabulary } = wordsWhere(sharesInitial, noun, words);
  const byOther = new Map(Object.entries(others));
  return {
    ...vocabulary,
    match: (text) => match(text) ?? byOther.get(text.charAt(0).toLowerCase()),
  };
}

/** The game reads the digits at the start, and 0 where there are none, unless it is `strict`. */
export function numbers(noun: string, least: number, most: number, strict = false): Vocabulary {
  const few = most - least < 8;
  return {
    kind: 'value',
    noun: few ? noun : `${noun} (${least} to ${most})`,
    words: few ? Array.from({ length: most - least + 1 }, (_, at) => String(least + at)) : [],
    match(text) {
      const number = atoi(text);
      if (strict && number === 0 && !text.startsWith('0')) return undefined;
      return number >= least && number <= most ? String(number) : undefined;
    },
  };
}

/** A count that the game takes as it comes. */
export function readCount(value: Excerpt, reader: Reader): void {
  if (/^\s*[-+]?\d/.test(value.text)) return;
  reader.misread(value, `reads ${quote(value.text)} as 0: it expects a number.`);
}

/** A name of the user's choosing, which takes in whatever follows it on the line. */
export function readFreeText(value: Excerpt, reader: Reader): void {
  const comment = value.text.search(/\s#(?!\d)/);
  if (comment >= 0) reader.misread(value.slice(comment + 1), 'takes the comment into the name.');
}
