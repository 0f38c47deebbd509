/** What a word is: a run of digits and Latin letters, with their accents. For a character class. */
export const LETTERS = '0-9A-Za-z\\xc0-\\xd6\\xd8-\\xf6\\xf8-\\u024f\\u0300-\\u036f';

/**
 * What may stand between two words of a name: blanks with one line end at most, a hyphen or an
 * apostrophe, and emphasis marks. U+FFFD is what is left of one of those in a foreign encoding.
 */
export const GAP =
  "(?:[*_~]{0,3}(?:[ \\t\\xa0]{1,8}|[ \\t]{0,8}(?:\\r\\n?|\\n)[ \\t>]{0,24}|[-'’\\ufffd])[*_~]{0,3}|\\*{1,3})";

/** No word of a name is longer, nor is a whole name written as one word. */
export const LONGEST_WORD = 40;

/** The words that link a name's main words, and what fingers make of them. */
export const SMALL_WORDS: ReadonlySet<string> = new Set(
  'a an and for from if in off on or s to of fo o od ot the teh hte th te'.split(' '),
);

const WORD = new RegExp(`[${LETTERS}]+`, 'g');

const WHOLE_GAP = new RegExp(`^${GAP}$`);

export function isGap(text: string): boolean {
  return text === ' ' || WHOLE_GAP.test(text);
}

const UNBROKEN = new RegExp(`^[${LETTERS}]+(?:(?:${GAP}| \\ufffd)[${LETTERS}]+)*$`);

/** Whether these words could all be in one name, even if a capital was lost to a foreign encoding. */
export function isUnbroken(text: string): boolean {
  return UNBROKEN.test(text);
}

/** The words of a text, in lower case. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** The words of a text as written, with their places. */
export function wordMatchesOf(text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) matches.push(match);
  return matches;
}

export function isCapitalized(word: string): boolean {
  return word.charAt(0) !== word.charAt(0).toLowerCase();
}

/** A lower-case word without its accents. */
export function unaccented(word: string): string {
  if (!/[^\0-\x7f]/.test(word)) return word;
  const plain = word.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return plain.replaceAll('æ', 'ae').replaceAll('ø', 'o');
}
