import { memoize } from '../../memoize';
import type { Rejection } from './posix';
import { membersWhere, type Node } from './tree';

/** Reads the `[...]` that opens at `start`. A backslash is an ordinary member there. */
export function readBracket(pattern: string, start: number): Node | Rejection {
  const negated = pattern[start + 1] === '^';
  const first = start + (negated ? 2 : 1);
  let ranges = negated ? '-' : '+';
  let at = first;
  while (at === first || pattern[at] !== ']') {
    const from = readElement(pattern, at);
    if (!from) return { reason: 'open-bracket', start, end: start + 1 };
    const isRange = from.single && pattern[from.end] === '-' && pattern[from.end + 1] !== ']';
    const to = isRange ? readElement(pattern, from.end + 1) : from;
    if (!to) return { reason: 'open-bracket', start, end: start + 1 };
    const span = { start: at, end: to.end };
    if (!from.members || !to.members) return { reason: 'bad-class', ...span };
    if (pattern[at] === '-' && at > first && pattern[at + 1] !== ']') {
      return { reason: 'bad-range', start: at, end: at + 1 };
    }
    if (isRange) {
      // The game compares bytes: one non-ASCII character's last is below any other's first.
      const low = Math.min(from.members.charCodeAt(0), 128);
      const high = to.members.charCodeAt(0);
      if (!to.single || low > high) return { reason: 'bad-range', ...span };
      ranges += from.members + to.members;
    } else {
      for (const member of from.members) ranges += member + member;
    }
    at = to.end;
  }
  return { type: 'set', start, end: at + 1, members: membersIn(ranges) };
}

/** From a sign, which is "-" for a negated set, and the two ends of each range. */
const membersIn = memoize((ranges: string): string => {
  const listed = new Uint8Array(128);
  for (let at = 1; at < ranges.length; at += 2) {
    listed.fill(1, ranges.charCodeAt(at), ranges.charCodeAt(at + 1) + 1);
  }
  return membersWhere((char) => (listed[char.charCodeAt(0)] === 1) === ranges.startsWith('+'));
}, 1000);

/** The members of `\w`, `\W`, `\s` and `\S`. glibc has no `\d`. */
export function escapedSet(letter: string): string | undefined {
  const members = ESCAPES.get(letter);
  return members && membersOf(members);
}

interface Element {
  readonly end: number;
  /** Absent if the name between the brackets is unknown. */
  readonly members: string | undefined;
  /** It can be the end of a range. */
  readonly single: boolean;
}

/** One character, or a `[:class:]`, `[=c=]` or `[.c.]`. Nothing if the pattern ends first. */
function readElement(pattern: string, at: number): Element | undefined {
  if (at >= pattern.length) return undefined;
  const mark = pattern[at + 1];
  if (pattern[at] !== '[' || !mark || !':=.'.includes(mark)) {
    return { end: at + 1, members: pattern[at], single: true };
  }
  const close = pattern.indexOf(`${mark}]`, at + 2);
  if (close < 0) return undefined;
  const name = pattern.slice(at + 2, close);
  const end = close + 2;
  if (mark === ':') {
    const members = CLASSES.get(name);
    return { end, members: members && membersOf(members), single: false };
  }
  const isByte = name.length === 1 && name.charCodeAt(0) < 128;
  return { end, members: isByte ? name : undefined, single: mark === '.' };
}

const membersOf = memoize((members: RegExp): string => membersWhere((char) => members.test(char)));

const ESCAPES = new Map(Object.entries({ w: /\w/, W: /\W/, s: /\s/, S: /\S/ }));

const CLASSES = new Map(
  Object.entries({
    alnum: /[a-z\d]/i,
    alpha: /[a-z]/i,
    blank: /[ \t]/,
    cntrl: /[^ -~]/,
    digit: /\d/,
    graph: /[!-~]/,
    lower: /[a-z]/,
    print: /[ -~]/,
    punct: /[!-/:-@[-`{-~]/,
    space: /\s/,
    upper: /[A-Z]/,
    xdigit: /[a-f\d]/i,
  }),
);
