import type { Part } from '../catalog/character';

/** The words that may stand at one place in a statement. */
export interface Vocabulary {
  readonly kind: 'statement' | 'option' | 'value' | 'color' | 'command' | 'artifact' | Part;
  /** For messages: "colour". */
  readonly noun: string;
  /** In their standard spellings. */
  readonly words: readonly string[];
  /** The mark that must follow any of them. */
  readonly separator?: string;
  /** What the game takes the text for; undefined if for nothing. */
  match(text: string): string | undefined;
  /** A word that the text must mean, though the game does not take it. */
  respelling?(text: string): string | undefined;
}

/** The first word for which the test holds. The test gets both in lower case. */
export function wordsWhere(
  test: (text: string, word: string) => boolean,
  noun: string,
  words: readonly string[],
): Vocabulary {
  const match = (text: string): string | undefined => {
    const lower = text.toLowerCase();
    return text ? words.find((word) => test(lower, word.toLowerCase())) : undefined;
  };
  return { kind: 'value', noun, words, match };
}

export const isSame = (text: string, word: string): boolean => text === word;
export const abbreviates = (text: string, word: string): boolean => word.startsWith(text);
export const startsWith = (text: string, word: string): boolean => text.startsWith(word);
export const sharesInitial = (text: string, word: string): boolean => text[0] === word[0];

/** The game compares many names without their case, spaces, hyphens and underscores. */
export function fuzzy(text: string): string {
  return text.toLowerCase().replace(/[ _-]/g, '');
}

/** The number that C's `atoi` reads: 0 if there is none. */
export function atoi(text: string): number {
  return Number.parseInt(text, 10) || 0;
}
