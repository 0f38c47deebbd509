import { cuss } from 'cuss';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const naughtyWords: Record<string, string[]> = require('naughty-words');

/** On a list, or holding a listed word, but harmless as the games use them. */
const HARMLESS = new Set(
  `bastard bestial bong bunga dong ero fackle fu fukei hardcore ho sadism slave stupid suck sucker
  sucks swallower undressing vomit whacker`.split(/\s+/),
);

const SURELY_PROFANE = 2;

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const listed = [
  ...Object.keys(cuss).filter((word) => cuss[word] === SURELY_PROFANE),
  ...['en', 'de', 'pl'].flatMap((language) => naughtyWords[language] ?? []),
];
const phrases = new Set(listed);

/**
 * Whether a name holds a slur or an obscenity. The plain lists count only as whole words, one or two
 * at a time; `obscenity` also looks inside words, and knows the innocent ones.
 */
export function isOffensive(name: string): boolean {
  const words = (name.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !HARMLESS.has(word));
  return words.some(
    (word, index) =>
      phrases.has(word) || phrases.has(`${word} ${words[index + 1]}`) || matcher.hasMatch(word),
  );
}
