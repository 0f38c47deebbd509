import { capitalized } from '../catalog/phrases';
import { distance } from './distance';
import { isDistinctive } from './lexicon';
import type { Run } from './run';
import type { Token } from './tokens';
import type { Target } from './vocabulary';
import { isCapitalized } from './words';

interface Rewrite {
  readonly meant: string;
  readonly replacement: string;
}

/** The name in place of the run. Its plural, line ends and emphasis marks stay. */
export function replacementFor(text: string, { tokens, joined }: Run, target: Target): Rewrite {
  const written = tokens.map(({ word }) => word);
  const meant = target.name + pluralOf(joined, target.joined);
  const words = meant.split(' ');
  const gaps = words.slice(1).map(() => ' ');
  let [opening, closing] = ['', ''];
  for (const [index, token] of tokens.slice(1).entries()) {
    const gap = text.slice((tokens[index] as Token).end, token.start);
    if (!/[*_~\r\n]/.test(gap)) continue;
    const place = placeOfGap(written, index, words, gap);
    if (gaps[place] === ' ' && /\s/.test(gap)) gaps[place] = gap;
    else {
      // The words are joined here, so the marks between them move to the name's edges.
      closing += /^[*_~]*/.exec(gap)?.[0];
      opening += /[^*_~]([*_~]*)$/.exec(gap)?.[1] ?? '';
    }
  }
  const replacement = words.map((word, index) => word + (gaps[index] ?? '')).join('');
  return { meant, replacement: opening + replacement + closing };
}

/** One word of a name, or a race word, in the letter case that it was written in. */
export function wordReplacementFor(written: string, word: string, target: Target): Rewrite {
  const isRace = target.form === 'race';
  const right = isRace ? word.replace(/fs$/, 'ves') : word + pluralOf(written.toLowerCase(), word);
  const isProper = !isRace && isDistinctive(word) && word !== target.words[0];
  let meant = right;
  if (written === written.toUpperCase()) meant = right.toUpperCase();
  else if (isProper || isCapitalized(written)) meant = capitalized(right);
  return { meant, replacement: meant };
}

/** "s" where the slip is nearer to the right word without its own. */
function pluralOf(written: string, right: string): string {
  const typos = (word: string): number => distance(word, right, 3);
  const isPlural = written.endsWith('s') && typos(written.slice(0, -1)) < typos(written);
  return isPlural && !right.endsWith('s') ? 's' : '';
}

/** Which gap of the name stands for the written gap after word `index`; -1 if none does. */
function placeOfGap(written: string[], index: number, words: string[], gap: string): number {
  const sameAs = (word: string | undefined, place: number): boolean =>
    distance(word ?? '', words[place]?.toLowerCase() ?? '', 1) <= 1;
  const fromEnd = words.length - (written.length - index);
  const follows = sameAs(written[index], index) ? index : -1;
  const precedes = sameAs(written[index + 1], fromEnd + 1) ? fromEnd : -1;
  // An opening mark belongs to the word after it, anything else to the word before.
  const [first, second] = /\s[*_~]+$/.test(gap) ? [precedes, follows] : [follows, precedes];
  if (first >= 0) return first;
  return written.length === words.length ? index : second;
}
