/** "a", "a or b", "a, b or c". */
export function listed(words: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withArticle(noun: string): string {
  return `${/^(?!uni|eu)[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** The game's other adjective for a race: "dwarvish" for "dwarven". Most have only the one. */
export function otherAdjective(adjective: string): string {
  return adjective.replace(/ven$/, 'vish');
}

/** Good for the names of vanilla's races and base items. */
export function plural(noun: string): string {
  return `${noun.replace(/([lr])f$/, '$1ve')}s`;
}

/** "+2", "+0" or "-1". */
export function signed(number: number): string {
  return number < 0 ? `${number}` : `+${number}`;
}

/** At most two decimals, and no trailing zeros. */
export function rounded(number: number): number {
  return Math.round(number * 100) / 100;
}
