import { listed } from '../catalog/phrases';
import type { Excerpt } from '../config/excerpt';
import { commentOutItem } from '../config/fixes';
import type { Item } from '../config/options';
import { type ConfigFix, quote, replace, respell } from '../config/problem';
import type { Reader } from '../config/reader';
import type { Option } from '../config/tables';
import type { Vocabulary } from '../config/vocabulary';
import { distance } from '../names/distance';

const MOST_LISTED = 6;

/** Reports a word that is none of its vocabulary. */
export function badValue(word: Excerpt, vocabulary: Vocabulary, reader: Reader): void {
  const { kind, noun, words } = vocabulary;
  const { vanilla, leftOut } = reader.game;
  // Of a variant's values only the hero's parts are known.
  if (!vanilla && (kind === 'value' || kind === 'color')) return;
  const fixes = fixesFor(word, vocabulary, reader).map((fix) => ({
    ...fix,
    safe: fix.safe && !leftOut,
  }));
  const advice = adviceFor(fixes, words);
  const says = word.text ? `rejects the ${noun} ${quote(word.text)}.` : `finds no ${noun} here.`;
  // An empty word is marked by the character before it.
  const span = word.text ? word : { start: word.start - 1, end: word.start };
  // The largest variant's tables are shipped with some rows left out.
  reader.report(leftOut ? 'info' : 'error', 'bad-value', span, says + advice, fixes);
}

export function badNegation(item: Item, { name, boolean }: Option, reader: Reader): void {
  const { whole, body, value } = item;
  const off = name === 'number_pad' || name === 'mouse_support' ? `${name}:0` : undefined;
  const fixes = [commentOutItem(item, reader, !value && !boolean && !off)];
  if (value?.text) fixes.unshift(replace(whole, body.text));
  else if (off) fixes.unshift(respell(whole, off));
  const says = value?.text
    ? `rejects ${quote(name)} that is both negated and given a value.`
    : `does not let ${quote(name)} be negated.${off ? ` Use "${off}".` : ''}`;
  reader.reject('bad-value', whole, says, fixes);
}

function adviceFor(fixes: readonly ConfigFix[], words: readonly string[]): string {
  const offered = fixes.flatMap(({ edits }) => edits.map(({ text }) => quote(text)));
  if (fixes[0]?.safe) return ` Use ${offered[0]}.`;
  if (offered.length > 0) return ` Did you mean ${listed(offered, 'or')}?`;
  const isFew = words.length > 0 && words.length <= MOST_LISTED;
  return isFew ? ` Use ${listed(words.map(quote), 'or')}.` : '';
}

function fixesFor(word: Excerpt, vocabulary: Vocabulary, reader: Reader): ConfigFix[] {
  const bare = word.text.replace(/^[\s"']+|(?<![\s"',;])[\s"',;]+$/g, '');
  if (!bare) return [];
  if (bare !== word.text && vocabulary.match(bare)) return [respell(word, bare)];
  const meant = vocabulary.respelling?.(bare);
  if (meant)
    return [vocabulary.kind === 'race' ? respell(word, meant) : replace(word, meant, true)];
  const nearest = reader.suggest(bare, vocabulary.words);
  return nearest.map((each) => replace(word, each, nearest.length === 1 && isOneSlip(bare, each)));
}

/** One typo in a word that is long enough to be unmistakable. */
export function isOneSlip(text: string, word: string): boolean {
  return text.length >= 5 && distance(text.toLowerCase(), word.toLowerCase(), 1) === 1;
}
