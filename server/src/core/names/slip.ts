import type { Game } from '../catalog/game';
import { overlaps, type Span, textBefore } from '../text';
import { isDistinctive, isKnown } from './lexicon';
import { mentionAt } from './mention';
import { type Reading, readingsOf } from './readings';
import { replacementFor, wordReplacementFor } from './replacement';
import { isInsideLiteral, phraseAt, type Token, wordsAround } from './tokens';
import { vocabularyOf } from './vocabulary';

/** A misspelled name. */
export interface Slip extends Span {
  /** The bare name of the artifact, unique item or race. */
  readonly name: string;
  /** The right spelling of what was written, which may be one word of the name. */
  readonly meant: string;
  /** `meant`, with the line ends and emphasis marks of what was written. */
  readonly replacement: string;
  /** No other reading is likely. */
  readonly safe: boolean;
  /** It is made of known, everyday words, which in another file would mean something else. */
  readonly plain: boolean;
}

/** The slip that the word at this place is part of. */
export function slipAt(text: string, offset: number, game: Game): Slip | undefined {
  const around = wordsAround(text, offset);
  const phrase = phraseAt(text, offset, around);
  // Lines are often separate items, so only a sure slip may wrap.
  const readings = readingsOf(text, phrase, offset, game)
    .filter(({ run, doubtful }) => !(doubtful && /[\r\n]/.test(run.written)))
    .filter(({ run, hyphenated }) => hyphenated || !isSpelledRight(text, run, phrase, game))
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  const [best] = readings;
  if (!best || isInsideLiteral(text, best.run)) return undefined;
  const { run, target, word } = best;
  const isFaint = target.form === 'race' || !run.main.some(({ capitalized }) => capitalized);
  if (isFaint && run.main.length === 1 && !isAmidEnglish(around, game)) return undefined;
  const rewrite = ({ run, target, word }: Reading): { meant: string; replacement: string } =>
    word ? wordReplacementFor(run.written, word, target) : replacementFor(text, run, target);
  const { meant, replacement } = rewrite(best);
  const hasRival = readings.some(
    (other) =>
      other !== best && scoreOf(best) - scoreOf(other) < 0.5 && rewrite(other).meant !== meant,
  );
  return {
    start: run.start,
    end: run.end,
    name: target.name,
    meant,
    replacement,
    // What follows "called" or "named" may be the player's own label.
    safe: !best.doubtful && !hasRival && !/(?:called|named) $/.test(textBefore(text, run.start, 8)),
    plain: !word && run.main.every((token) => isKnown(token.word) && !isDistinctive(token.word)),
  };
}

/** In another language, or in a table of abbreviations, one more unknown word means nothing. */
function isAmidEnglish(around: readonly Token[], game: Game): boolean {
  const words = around.filter(
    ({ word, capitalized }) => !capitalized && word.length >= 3 && !/\d/.test(word),
  );
  const strange = words.filter(
    ({ word }) => !isKnown(word) && vocabularyOf(game).near(word).length === 0,
  );
  return strange.length < Math.max(2, words.length / 5);
}

/** A real name covers the span or reaches out of it. One inside it may be part of the slip. */
function isSpelledRight(text: string, span: Span, phrase: readonly Token[], game: Game): boolean {
  return phrase.some(({ start }) => {
    const mention = start < span.end && mentionAt(text, start, game);
    if (!mention || !overlaps(mention, span)) return false;
    const isInside = mention.start >= span.start && mention.end <= span.end;
    return !isInside || mention.end - mention.start === span.end - span.start;
  });
}

/** A reading that explains more words wins, and among those the cheapest. */
function scoreOf({ run, cost }: Reading): number {
  return 4 * run.main.length - cost;
}
