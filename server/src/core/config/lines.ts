import type { Span } from '../text';
import { Excerpt } from './excerpt';
import type { Dialect } from './tables';

/** The span covers every line of the statement, without the last line end. */
export interface Statement extends Span {
  /** Its lines joined, and trimmed as the game trims them. */
  readonly content: Excerpt;
  /** What keeps the game from reading it as it stands. */
  readonly flaw?: 'long-line' | 'cut-short' | 'unfinished' | 'hidden-lines';
}

/** The game reads a line, and a joined statement, into a buffer of 1,024 bytes. */
export const LONGEST_LINE = 1022;

/** Before 3.6 only lists of symbols go on after a backslash. */
const CONTINUED_LIST = /^\w+\s*[=:]\s*(?:(?:\d|U\+)[^\\:]*\\|\\\s*$)/;

/** Every statement of the file, in order. Comments and blank lines are left out. */
export function* statementsOf(text: string, dialect: Dialect): Generator<Statement> {
  let parts: Excerpt[] = [];
  let length = 0;
  let first = 0;
  let end = 0;
  for (let start = 0, next = 0; start < text.length; start = next) {
    const lineFeed = text.indexOf('\n', start);
    next = lineFeed < 0 ? text.length : lineFeed + 1;
    if (lineFeed === start && parts.length === 0) continue;
    const whole = new Excerpt(text.slice(start, lineFeed < 0 ? next : lineFeed), start);
    end = whole.end - Number(whole.text.endsWith('\r'));
    if (whole.exceeds(lineFeed < 0 ? LONGEST_LINE - 1 : LONGEST_LINE)) {
      yield { start, end, content: whole, flaw: 'long-line' };
      continue;
    }
    const [line] = whole.cut('\0');
    const { part, continues } = dialect === '3.4' ? oldLine(line, parts.length > 0) : newLine(line);
    if (!part && parts.length === 0) {
      if (/\r[ \t]*[^\s#]/.test(line.text))
        yield { start, end, content: line, flaw: 'hidden-lines' };
      continue;
    }
    if (parts.length === 0) first = start;
    if (part && length <= LONGEST_LINE + 2) {
      parts.push(part);
      length += part.text.length + 1;
    }
    if (continues) continue;
    const joined = Excerpt.join(parts);
    const content = dialect === '3.4' ? joined : joined.limit(LONGEST_LINE + 1);
    yield { start: first, end, content, flaw: content === joined ? undefined : 'cut-short' };
    parts = [];
    length = 0;
  }
  if (parts.length > 0) {
    yield { start: first, end, content: Excerpt.join(parts), flaw: 'unfinished' };
  }
}

/** The statement that holds this place, if any. */
export function statementAt(text: string, dialect: Dialect, offset: number): Statement | undefined {
  for (const statement of statementsOf(text, dialect)) {
    if (statement.end >= offset) return statement.start <= offset ? statement : undefined;
  }
  return undefined;
}

interface Line {
  /** Absent from a comment or a blank line. */
  readonly part?: Excerpt;
  readonly continues: boolean;
}

function newLine(line: Excerpt): Line {
  const continues = line.text.endsWith('\\');
  const part = (continues ? line.slice(0, -1) : line).trim();
  return { part: part.text && !part.text.startsWith('#') ? part : undefined, continues };
}

function oldLine(line: Excerpt, inList: boolean): Line {
  if (line.text.startsWith('#')) return { continues: inList };
  if (inList || CONTINUED_LIST.test(line.text)) {
    const [part, rest] = line.cut('\\');
    return { part: part.trim(), continues: rest !== undefined };
  }
  // Indentation is kept, and a line of one character counts as blank.
  const part = line.trimEnd();
  return { part: part.text.length > 1 ? part : undefined, continues: false };
}
