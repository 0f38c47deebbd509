import { GAMES } from '../catalog/game';
import { segmentsOf } from '../file-kind';
import { once } from '../memoize';
import { wordMatchesOf, wordsOf } from '../names/words';
import { matchAt, type Span, textBefore } from '../text';

/** A variant's name in a text. */
export interface VariantName extends Span {
  readonly id: string;
  /** It stands in a dumplog's first line: "Unix EvilHack Version 0.9.3". */
  readonly isHeader: boolean;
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
  if (!id) return undefined;
  const end = start + match[0].length;
  const isHeader =
    matchAt(/ (?:Version |v)\d/y, text, end) !== null &&
    /(?:^|\n)\s*(?:Playing|Unix|Linux|Mac\w*|Windows|PC) $/.test(textBefore(text, start, 20));
  return { start, end, id, isHeader };
}

/** The variant that the title names, or else the nearest part of the path. */
export function variantOfFile(text: string, path: string): string | undefined {
  const inTitle = variantsIn(titleOf(text));
  // A title that names several games compares them.
  if (inTitle.length > 0) return inTitle.every((id) => id === inTitle[0]) ? inTitle[0] : undefined;
  return segmentsOf(path).flatMap(variantsIn)[0];
}

export function variantsIn(text: string): string[] {
  return wordMatchesOf(text).flatMap(({ index }) => variantAt(text, index)?.id ?? []);
}

/** The front matter's title or the first line, if that is a heading or looks like one. */
function titleOf(text: string): string {
  const lines = text
    .slice(0, 2000)
    .split(/[\r\n]+/)
    .map((line) => line.trim());
  const isBlank = (line: string): boolean =>
    !/[a-z]/i.test(line) || /^(?:<!--|nethack:)/i.test(line);
  if (/^(?:---|\+\+\+)$/.test(lines[0] ?? '')) {
    return lines.find((line) => /^(?:title\s*[:=]|# )/i.test(line)) ?? '';
  }
  const first = lines.find((line) => !isBlank(line)) ?? '';
  const isSentence = /[.!?]$/.test(first) || first.length > 80;
  return first.startsWith('#') || !isSentence ? first : '';
}
