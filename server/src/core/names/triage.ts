import { ALIGNMENTS, GAMES, type Game } from '../catalog/game';
import { nearest } from './distance';
import { areKindred, fitOf, mayReplace } from './judge-frame';
import { isDistinctive, isKnown, isTerm } from './lexicon';
import { slipCost } from './likeness';
import { initialMark, Mark } from './marks';
import { firstWordsOf, spellingsFrom } from './mention';
import { isUnmistakable, type Target, type Vocabulary, vocabularyOf } from './vocabulary';
import { hashesOf } from './word-hashes';
import { isCapitalized, isUnbroken, SMALL_WORDS, wordsOf } from './words';

/** Decides, from words alone, which places deserve the costly look of `slipAt` and `mentionAt`. */
export class Triage {
  private readonly vocabulary: Vocabulary;
  private readonly keywords: ReadonlyMap<string, number>;
  private readonly pieces: ReadonlySet<string>;
  /** The hashes of all words that can have marks without being near a sought word. */
  private readonly notable: ReadonlySet<number>;

  constructor(private readonly game: Game) {
    this.vocabulary = vocabularyOf(game);
    this.keywords = keywordsOf(game);
    this.pieces = this.vocabulary.pieces();
    const words = [
      ...this.vocabulary.words(),
      ...this.pieces,
      ...firstWordsOf(game),
      ...this.keywords.keys(),
    ];
    this.notable = hashesOf([...words, ...words.map((word) => `${word}s`)]);
  }

  /** The marks of the word in this range. Most words are passed without being cut out of the text. */
  marksOf(text: string, from: number, to: number, hash: number): number {
    const isNotable = this.notable.has(hash);
    if (!isNotable && !this.vocabulary.sought.mayBeNear(text, from, to)) return 0;
    const word = text.slice(from, to).toLowerCase();
    if (isNotable) return this.nameMarksOf(word) | (this.keywords.get(word) ?? 0);
    return this.isSuspect(word) ? Mark.suspect : 0;
  }

  private isSuspect(word: string): boolean {
    return this.vocabulary.near(word).length > 0 && !isKnown(word);
  }

  private nameMarksOf(word: string): number {
    const spellings = spellingsFrom(word, this.game);
    const targets = this.vocabulary.targetsWith(word);
    const isObscure =
      this.game.optIn &&
      !this.pieces.has(word) &&
      targets.every(({ obscure }) => obscure) &&
      spellings.every(({ name, text }) => this.vocabulary.isObscure(name ?? text));
    let name = 0;
    for (const { text } of spellings) {
      const second = wordsOf(text)[1];
      name |= second ? initialMark(second.charCodeAt(0)) : Mark.name;
    }
    return name | this.slipMarksOf(word, targets) | (isObscure ? Mark.needsCapital : 0);
  }

  private slipMarksOf(word: string, targets: readonly Target[]): number {
    if (SMALL_WORDS.has(word)) return 0;
    if (targets.length > 0) {
      if (targets.every(({ words }) => !words.includes(word))) return Mark.suspect;
      if (targets.every(({ words }) => words.length === 1)) return 0;
      return Mark.part | (isDistinctive(word) ? Mark.odd : 0);
    }
    if (this.isSuspect(word)) return Mark.suspect;
    if (!this.pieces.has(word)) return 0;
    return Mark.part | (isKnown(word) ? 0 : Mark.odd);
  }

  /** Whether two main words, as written, with the small words between them, may be part of a slip. */
  isSuspectPair(written: string): boolean {
    if (!isUnbroken(written)) return false;
    const all = wordsOf(written);
    const [first, second] = [all[0] as string, all.at(-1) as string];
    const link = all.slice(1, -1).join(' ');
    const { vocabulary } = this;
    const isRight = ({ words, links }: Target): boolean =>
      words.some(
        (word, at) => word === first && words[at + 1] === second && links[at + 1] === link,
      );
    if (vocabulary.targetsWith(first).some(isRight)) return written[first.length] === '-';
    const isSplitOf = (word: string): boolean =>
      word !== first &&
      word !== second &&
      (slipCost(first + second, word) <= 1 || !isKnown(first) || !isKnown(second));
    const isSuspect =
      this.mayStandBy(first, 1, link, second, isCapitalized(written.slice(-second.length))) ||
      this.mayStandBy(second, -1, link, first, isCapitalized(written)) ||
      ((link === '' || link === 's') && vocabulary.near(first + second).some(isSplitOf));
    return isSuspect && !isTerm(all);
  }

  /** Whether `other` may be meant as the word on this side of `word` in a name. */
  private mayStandBy(
    word: string,
    side: 1 | -1,
    between: string,
    other: string,
    capitalized: boolean,
  ): boolean {
    const mayBeTypo = this.game.optIn && !isKnown(other);
    return this.vocabulary.targetsWith(word).some((target) => {
      const { words, obscure } = target;
      if (obscure && !mayBeTypo) return false;
      const place = words.indexOf(word) + side;
      if (!obscure && other !== word && words.includes(other)) {
        // Swapped words keep the name's small ones, which "Frost Brand and Fire Brand" does not.
        const isInOrder = (words.indexOf(other) - place) * side >= 0;
        if (isInOrder || target.links.includes(between)) return true;
      }
      const right = words[place];
      if (right === undefined) return false;
      if (obscure) return fitOf(other, right) === 'typo';
      const link = target.links[Math.max(place, place - side)] as string;
      if (link && nearest(other, link.split(' '), 1).length > 0) return true;
      const isPiece = other.length >= 3 && (right.startsWith(other) || right.endsWith(other));
      if (isPiece || (capitalized && areKindred(other, right))) return true;
      if (fitOf(other, right) !== 'wrong') return true;
      // A wrong second word is noticed from the word after it, as first words are common.
      const isLong = words.length >= 3 && word !== words[0];
      const mayBeWrong = capitalized && (isLong || isUnmistakable(word, target));
      return mayBeWrong && mayReplace(other, place, target, this.vocabulary);
    });
  }
}

function keywordsOf(game: Game): Map<string, number> {
  const keywords = new Map<string, number>();
  const add = (mark: number, phrases: readonly string[]): void => {
    for (const [word = ''] of phrases.map(wordsOf)) {
      keywords.set(word, (keywords.get(word) ?? 0) | mark);
    }
  };
  const aliases = GAMES.flatMap((each) => each.aliases);
  const codes = game.roles.map(({ code }) => code);
  add(Mark.nethack, ['nethack', 'nethackrc', 'nethackwiki']);
  add(Mark.variant, aliases);
  add(Mark.wish, ['wish']);
  add(Mark.role, codes);
  add(Mark.alignment, ALIGNMENTS);
  return keywords;
}
