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

/** The longest first, so that Slash'EM Extended is not taken for SLASH'EM. */
const aliases = once(() =>
  GAMES.flatMap(({ id, aliases }) => aliases.map((alias) => ({ id, words: wordsOf(alias) })))
    .sort((a, b) => b.words.length - a.words.length)
    .map(({ id, words }) => ({
      id,
      first: words[0],
      pattern: new RegExp(`${words.join("[-_ '’\\ufffd]")}(?![a-z])`, 'iy'),
    })),
);

export function variantAt(text: string, start: number): VariantName | undefined {
  for (const { id, pattern } of aliases()) {
    const name = matchAt(pattern, text, start)?.[0];
    if (!name) continue;
    const end = start + name.length;
    const opening = /(?:^|\n)\s*(Playing|Unix|Linux|Mac\w*|Windows|PC) $/.exec(
      textBefore(text, start, 20),
    );
    const isHeader = opening !== null && matchAt(/ (?:Version |v)\d/y, text, end) !== null;
    return { start, end, id, isHeader };
  }
  return undefined;
}

/** The variant that the title names, or else the nearest part of the path. */
export function variantOfFile(text: string, path: string): string | undefined {
  const inTitle = variantsIn(titleOf(text));
  // A title that names several games compares them.
  if (inTitle.length > 0) return inTitle.every((id) => id === inTitle[0]) ? inTitle[0] : undefined;
  return segmentsOf(path).flatMap(variantsIn)[0];
}

export function variantsIn(text: string): string[] {
  return wordMatchesOf(text).flatMap(({ 0: word, index }) => {
    const isStart = aliases().some(({ first }) => word.toLowerCase().startsWith(first as string));
    return (isStart && variantAt(text, index)?.id) || [];
  });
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
