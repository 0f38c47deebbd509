import type { Game } from '../catalog/game';
import { overlaps, type Span, textBefore, touches } from '../text';
import { judgeName } from './judge';
import { judgeWord } from './judge-word';
import { isDistinctive, isKnown } from './lexicon';
import { mentionAt } from './mention';
import { replacementFor, wordReplacementFor } from './replacement';
import { type Run, runOf, type Verdict } from './run';
import { isInsideLiteral, phraseAround, startsSentence, type Token, wordsAround } from './tokens';
import { standsAlone, type Target, vocabularyOf } from './vocabulary';
import { SMALL_WORDS } from './words';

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

interface Reading extends Verdict {
  readonly run: Run;
  readonly target: Target;
  /** The one word of the target that is meant, if not all of it. */
  readonly word?: string;
  /** Its words are right, but hyphens stand for the name's blanks. */
  readonly hyphenated?: boolean;
}

/** The slip that the word at this place is part of. */
export function slipAt(text: string, offset: number, game: Game): Slip | undefined {
  const phrase = phraseAround(text, offset);
  const textOf = (run: Run): string => text.slice(spanOf(run).start, spanOf(run).end);
  // Lines are often separate items, so only a sure slip may wrap.
  const readings = readingsOf(text, phrase, offset, game)
    .filter(({ run, doubtful }) => !(doubtful && /[\r\n]/.test(textOf(run))))
    .filter(({ run, hyphenated }) => hyphenated || !isSpelledRight(text, spanOf(run), phrase, game))
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  const [best] = readings;
  if (!best || isInsideLiteral(text, spanOf(best.run))) return undefined;
  const { run, target, word } = best;
  const isFaint = target.form === 'race' || !run.main.some(({ capitalized }) => capitalized);
  if (isFaint && run.main.length === 1 && !isAmidEnglish(text, offset, game)) return undefined;
  const rewrite = ({ run, target, word }: Reading): { meant: string; replacement: string } =>
    word ? wordReplacementFor(textOf(run), word, target) : replacementFor(text, run.tokens, target);
  const { meant, replacement } = rewrite(best);
  const hasRival = readings.some(
    (other) => scoreOf(best) - scoreOf(other) < 0.5 && rewrite(other).meant !== meant,
  );
  return {
    ...spanOf(run),
    name: target.name,
    meant,
    replacement,
    // What follows "called" or "named" may be the player's own label.
    safe:
      !best.doubtful &&
      !hasRival &&
      !/(?:called|named) $/.test(textBefore(text, spanOf(run).start, 8)),
    plain: !word && run.main.every((token) => isKnown(token.word) && !isDistinctive(token.word)),
  };
}

/** Every way to read the words around this place as a slip. */
function readingsOf(text: string, phrase: readonly Token[], offset: number, game: Game): Reading[] {
  const vocabulary = vocabularyOf(game);
  const main = phrase.filter(({ word }) => !SMALL_WORDS.has(word));
  const place = main.findIndex((token) => touches(token, offset));
  if (place < 0) return [];
  const wordAt = (step: number): string => main[place + step]?.word ?? '';
  const here = wordAt(0);
  const before = wordAt(-1);
  const after = wordAt(1);
  const nearHere = vocabulary.near(here);
  const keys = [here, before, after].concat(
    nearHere,
    before ? vocabulary.near(before + here) : [],
    after ? vocabulary.near(here + after) : [],
  );
  const runs = new Map<number, Run>();
  const runFrom = (first: number, length: number): Run | undefined => {
    const start = main[first];
    const end = main[first + length - 1];
    if (!start || !end) return undefined;
    const key = first * phrase.length + length;
    if (!runs.has(key)) {
      const tokens = phrase.slice(phrase.indexOf(start), phrase.indexOf(end) + 1);
      runs.set(
        key,
        runOf(tokens, () => startsSentence(text, start.start)),
      );
    }
    return runs.get(key);
  };

  const written = new Set(main.map(({ word }) => word));
  const readings: Reading[] = [];
  const add = (verdict: Verdict | undefined, run: Run, target: Target, word?: string): void => {
    if (verdict) readings.push({ ...verdict, run, target, word });
  };
  for (const target of new Set(keys.flatMap((key) => vocabulary.targetsWith(key)))) {
    const size = target.words.length;
    // Thousands of obscure names share a word, and only one typo in them counts.
    if (target.obscure && target.words.filter((word) => !written.has(word)).length > 1) continue;
    for (const length of new Set([1, Math.max(1, size - 1), size, size + 1])) {
      for (let first = place - length + 1; first <= place; first++) {
        const run = runFrom(first, length);
        const word = target.form === 'race' ? target.text : undefined;
        if (!run) continue;
        add(judgeName(run, target, vocabulary), run, target, word);
        if (isHyphenated(text, run, target))
          readings.push({ run, target, cost: 0.5, doubtful: false, hyphenated: true });
      }
    }
    for (const word of target.words) {
      if (!nearHere.includes(word) || !standsAlone(word, target)) continue;
      const run = runFrom(place, 1) as Run;
      add(judgeWord(run, word, target), run, target, word);
    }
  }
  return readings;
}

/** "Frost-Brand", but not "Frost-Brand-wielding", where the hyphens are grammar. */
function isHyphenated(text: string, run: Run, target: Target): boolean {
  const { start, end } = spanOf(run);
  if (!run.named || target.form || target.obscure || end - start !== target.text.length)
    return false;
  const hyphenated = target.text.replaceAll(' ', '-').toLowerCase();
  const isAlone = text[start - 1] !== '-' && text[end] !== '-';
  return (
    isAlone && target.text.includes(' ') && text.slice(start, end).toLowerCase() === hyphenated
  );
}

/** In another language, or in a table of abbreviations, one more unknown word means nothing. */
function isAmidEnglish(text: string, offset: number, game: Game): boolean {
  const words = wordsAround(text, offset).filter(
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

function spanOf({ tokens }: Run): Span {
  return { start: (tokens[0] as Token).start, end: (tokens.at(-1) as Token).end };
}
