import type { Span } from '../text';
import { textBefore } from '../text';
import { isKnown } from './lexicon';
import { isCapitalized, isGap, wordMatchesOf } from './words';

/** A word of the text. */
export interface Token extends Span {
  /** In lower case. */
  readonly word: string;
  readonly capitalized: boolean;
}

/** How far a name is read on either side of the word that gave it away. */
const WINDOW = 80;

/** The whole words near this place. */
export function wordsAround(text: string, offset: number): Token[] {
  const from = Math.max(0, offset - WINDOW);
  const to = offset + WINDOW;
  const tokens: Token[] = [];
  for (const { 0: written, index } of wordMatchesOf(text.slice(from, to))) {
    const start = from + index;
    const end = start + written.length;
    if ((start === from && from > 0) || (end === to && to < text.length)) continue;
    tokens.push({ start, end, word: written.toLowerCase(), capitalized: isCapitalized(written) });
  }
  return tokens;
}

/** Those words around this place that could be one name with it: no punctuation parts them. */
export function phraseAt(text: string, offset: number, around: readonly Token[]): Token[] {
  let phrase: Token[] = [];
  for (const token of around) {
    const { start, end } = token;
    const previous = phrase.at(-1);
    const gap = previous ? text.slice(previous.end, start) : ' ';
    if (isGap(gap) && !(previous && gap.includes('\n') && isInHeading(text, previous.end))) {
      phrase.push(token);
    } else if (gap === ' \ufffd' && !token.capitalized && !isKnown(token.word)) {
      // What a foreign encoding leaves of an accented capital.
      phrase.push({ ...token, start: start - 1, word: `\ufffd${token.word}` });
    } else if (previous && /^[-\xad]\s*$/.test(gap) && isKnown(previous.word + token.word)) {
      // A typesetter's hyphen: "Yen- dor".
      phrase[phrase.length - 1] = { ...previous, end, word: previous.word + token.word };
    } else if (start > offset) break;
    else phrase = [token];
  }
  return phrase;
}

function isInHeading(text: string, offset: number): boolean {
  return /[\n\r]#{1,6} [^\n\r]*$/.test(
    (offset <= WINDOW ? '\n' : '') + textBefore(text, offset, WINDOW),
  );
}

/** Here a capital letter says nothing about the word. An item of a list is not a sentence. */
export function startsSentence(text: string, offset: number): boolean {
  const before = textBefore(text, offset, 12).replace(/[*_"'“‘(]+$/, '');
  if (/(?:^|\n)\s*(?:[-*+]|\d+[.)])[ \t]+$/.test(before)) return false;
  return /(?:^|[.!?\n\r]["'”’)]?)[\s#>\ufeff]*$/.test(before);
}

/** The span is part of an address, a path, a glob, an identifier or a worn engraving, and not of prose. */
export function isInsideLiteral(text: string, { start, end }: Span): boolean {
  const before = textBefore(text, start, WINDOW);
  // What could be one address with it: no blank, no foreign script, and no end of a link or cell.
  const chunk = before.slice(before.search(/[!-(*-;=?-{}~]*$/));
  return (
    (chunk.length === WINDOW && /[/&=%+]/.test(chunk)) ||
    (text[end] === '*' && !/(?<![\w*])\*+[^\s*]/.test(textBefore(text, end, WINDOW))) ||
    /:\/\/|\]\([^)]*$|\w\.\w+\/|(?:^|["'(=])[.~]*\/|(?:[@#$\\?]|\w[._=])$/.test(chunk) ||
    /^(?:[_?@][a-z\d]|_[A-Z]|\.[a-z]{1,4}\b)/.test(text.slice(end, end + 8))
  );
}
