import { GAMES } from '../catalog/game';
import { segmentsOf } from '../file-kind';
import { memoize, once } from '../memoize';
import { wordMatchesOf, wordsOf } from '../names/words';
import { matchAt, type Span } from '../text';

/** A variant's name in a text. */
export interface VariantName extends Span {
  readonly id: string;
}

/** The longest come first: Slash'EM Extended is not SLASH'EM. */
const ALIASES = GAMES.flatMap(({ id, aliases }) => aliases.map((alias) => ({ id, alias }))).sort(
  (a, b) => b.alias.length - a.alias.length,
);

/** With one group for each alias. */
const aliasPattern = once(() => {
  const groups = ALIASES.map(({ alias }) => `(${wordsOf(alias).join("[-_ '’\\ufffd]")})`);
  return new RegExp(`(?:${groups.join('|')})(?![a-z])`, 'iy');
});

export function variantAt(text: string, start: number): VariantName | undefined {
  const match = matchAt(aliasPattern(), text, start);
  const id = match && ALIASES[match.indexOf(match[0], 1) - 1]?.id;
  return id ? { start, end: start + match[0].length, id } : undefined;
}

const BEFORE_HEADER = /(?<=(?:^|[\n\r])\s*(?:Playing|Unix|Linux|Mac\w*|Windows|PC) )/y;

/** The first variant that starts a dumplog, "Unix EvilHack Version 0.9.3", at one of these places. */
export function variantOfDumplog(text: string, places: readonly number[]): string | undefined {
  return places
    .filter((offset) => matchAt(BEFORE_HEADER, text, offset))
    .map((offset) => variantAt(text, offset))
    .find((variant) => variant && matchAt(/ (?:Version |v)\d/y, text, variant.end))?.id;
}

/** The variant that the title names, or else the nearest part of the path. */
export function variantOfFile(text: string, path: string): string | undefined {
  const inTitle = variantsIn(titleOf(text));
  // A title that names several games compares them.
  if (inTitle.length > 0) return inTitle.every((id) => id === inTitle[0]) ? inTitle[0] : undefined;
  return segmentsOf(path).map(variantOfSegment).find(Boolean);
}

/** Files share most of their folders, and every keystroke asks again. */
export const variantOfSegment: (segment: string) => string | undefined = memoize(
  (segment: string) => variantsIn(segment)[0],
  1000,
);

function variantsIn(text: string): string[] {
  return wordMatchesOf(text).flatMap(({ index }) => variantAt(text, index)?.id ?? []);
}

/** The front matter's title or the first line, if that is a heading or looks like one. */
function titleOf(text: string): string {
  const head = text.slice(0, 2000);
  const lineWhere = (test: (line: string) => boolean): string => {
    for (const { 0: line } of head.matchAll(/[^\r\n]+/g)) if (test(line.trim())) return line.trim();
    return '';
  };
  if (/^[^\S\r\n]*(?:---|\+\+\+)[^\S\r\n]*(?:[\r\n]|$)/.test(head)) {
    return lineWhere((line) => /^(?:title\s*[:=]|# )/i.test(line));
  }
  const first = lineWhere((line) => /[a-z]/i.test(line) && !/^(?:<!--|nethack:)/i.test(line));
  const isSentence = /[.!?]$/.test(first) || first.length > 80;
  return first.startsWith('#') || !isSentence ? first : '';
}
