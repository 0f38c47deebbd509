import type { Game } from '../catalog/game';
import { otherAdjective } from '../catalog/phrases';
import { memoize } from '../memoize';
import {
  gamesWith,
  isDistinctive,
  isEnglish,
  isTerm,
  isVanillaName,
  kindOfWord,
} from '../names/lexicon';
import { type Mention, mentionAt } from '../names/mention';
import type { Spelling } from '../names/spellings';
import { startsSentence } from '../names/tokens';
import { isCapitalized, SMALL_WORDS, wordMatchesOf, wordsOf } from '../names/words';
import { matchAt, textBefore } from '../text';

export interface NoteMention extends Mention {
  /** Its capitals show that it is a name. */
  readonly isNamed: boolean;
  /** It is spelled with English words only, and is no name to someone who does not know the game. */
  readonly isPlain: boolean;
  /** Only other games have it. */
  readonly isElsewhere: boolean;
}

/** A mention, unless its letter case or its neighbours show that something else is meant. */
export function noteMentionAt(text: string, offset: number, game: Game): NoteMention | undefined {
  const mention = mentionAt(text, offset, game);
  if (!mention) return undefined;
  const { start, end, name, spelling } = mention;
  const written = text.slice(start, end);
  const { isPlain, isOneWord } = traitsOf(spelling);
  const isNamed = isOneWord
    ? isCapitalized(written) && !(isPlain && startsSentence(text, start))
    : wordMatchesOf(written).every(
        ([word]) => isCapitalized(word) || SMALL_WORDS.has(word) || spelling.text.includes(word),
      );
  const games = gamesWith(name);
  const isElsewhere = games.length > 0 && !games.includes(game.id);
  const found = { start, end, name, spelling, isNamed, isPlain, isElsewhere };
  return isMeant(found, written, text, game) ? found : undefined;
}

function isMeant(mention: NoteMention, written: string, text: string, game: Game): boolean {
  const { name, spelling, isNamed, isPlain, isElsewhere } = mention;
  const { isOneWord } = traitsOf(spelling);
  const isObscure = gamesWith(name).length === 0;
  switch (spelling.form) {
    case 'race':
      // GNOME and ELF are software.
      if (written === written.toUpperCase() || (isObscure && !isNamed)) return false;
      return !isInsideTerm(mention, written.toLowerCase(), text, game);
    case 'nickname': {
      // ToM is a nickname and Tom is not; nobody means anything else by "pyec".
      const word = written.toLowerCase();
      return written.startsWith(spelling.text) || (word.length >= 4 && !kindOfWord(word));
    }
    case 'word':
      return isCapitalized(written);
    default:
      if (!isPlain) return isNamed || !isObscure;
      if (isOneWord) return isObscure ? isNamed : !isElsewhere && isCapitalized(written);
      return isNamed || isVanillaName(name);
  }
}

const traitsOf = memoize(({ text }: Spelling) => {
  const words = wordsOf(text);
  const isOneWord = words.length === 1;
  const isPlain = isOneWord ? isEnglish(words[0] as string) : !words.some(isDistinctive);
  return { isOneWord, isPlain };
});

/** "gnome lord" is a monster, "elven cloak" an item, but "gnomish Wizard" a hero. */
function isInsideTerm({ start, end }: Mention, word: string, text: string, game: Game): boolean {
  const previous = /([a-z]+)(?:-|\s{1,2})$/i.exec(textBefore(text, start, 20))?.[1]?.toLowerCase();
  const next = matchAt(/(?:-|\s{1,2})([a-z]{1,20})/iy, text, end)?.[1] ?? '';
  const isRole = isCapitalized(next) && game.roles.some(({ name }) => name === next);
  if (isRole && !isCapitalized(text.charAt(start))) return false;
  const singular = word.replace(/ves$/, 'f');
  const pairs = [
    [previous, singular],
    [word, next.toLowerCase()],
    [otherAdjective(word), next.toLowerCase()],
  ];
  return pairs.some(
    (pair) => pair.every((each) => each && !SMALL_WORDS.has(each)) && isTerm(pair as string[]),
  );
}
