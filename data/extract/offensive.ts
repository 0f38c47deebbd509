import { createHash } from 'node:crypto';
import { cuss } from 'cuss';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const naughtyWords: Record<string, string[]> = require('naughty-words');

/** On a list, or holding a listed word, but harmless as the games use them. */
const HARMLESS = new Set(
  `bastard bestial bong booty bunga crap crappy dammit dong ero fackle fu fukei goddammit hardcore ho
  sadism slave stupid suck sucker sucks swallower undressing vomit whacker`.split(/\s+/),
);

/** Words and pairs of words that the lists lack, as `digest`s so that none is spelled out here. */
const UNLISTED = new Set(
  `0b67579a 19c6cdbf 21218285 22583c9f 2b37d3e4 402f7ebd 4202e145 4b5f4acb 55819f39 56667cf9
  65c73186 6de86070 75915897 8726f02b 9552cdca 96c91fa8 afb909c3 bf2e8837 d2cdf517 db775d1d
  dde593bc c0dc819d`.split(/\s+/),
);

const SURELY_PROFANE = 2;
const LISTED = new Set([
  ...Object.keys(cuss).filter((word) => cuss[word] === SURELY_PROFANE),
  ...['en', 'de', 'pl'].flatMap((language) => naughtyWords[language] ?? []),
]);

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/**
 * Whether a name holds a slur or an obscenity. The plain lists count only as whole words, one or two
 * at a time; `obscenity` also looks inside words, and knows the innocent ones.
 */
export function isOffensive(name: string): boolean {
  const words = wordsOf(name).filter((word) => !HARMLESS.has(word));
  const isListed = (phrase: string): boolean => LISTED.has(phrase) || UNLISTED.has(digest(phrase));
  return words.some(
    (word, index) =>
      isListed(word) || isListed(`${word} ${words[index + 1]}`) || matcher.hasMatch(word),
  );
}

/** "D.O.T.S." is one word, and "CamelCase" counts both whole and in parts. */
function wordsOf(name: string): string[] {
  const joined = name.replace(/(?<=\b\w)\./g, '');
  const parts = joined.match(/[A-Z][a-z]+(?=[A-Z])|(?<=[a-z])[A-Z][a-z]+/g) ?? [];
  return [...(joined.match(/[a-z]+/gi) ?? []), ...parts].map((word) => word.toLowerCase());
}

function digest(phrase: string): string {
  return createHash('sha256').update(phrase).digest('hex').slice(0, 8);
}
