import type { Span } from '../../text';
import { escapedSet, readBracket } from './bracket';
import { anyCharacter, type Node, type Tree } from './tree';

/** Why `regcomp` refuses a pattern, and the part that is at fault. */
export interface Rejection extends Span {
  readonly reason:
    | 'nothing-to-repeat'
    | 'open-group'
    | 'open-bracket'
    | 'bad-count'
    | 'bad-range'
    | 'bad-class'
    | 'bad-backreference'
    | 'last-backslash';
}

/** Reads a POSIX extended regular expression as glibc does in the C locale. */
export function parsePosix(pattern: string): Tree | Rejection {
  return new Parser(pattern).alternatives(0);
}

export function isRejection(result: object): result is Rejection {
  return 'reason' in result;
}

/** glibc's `RE_DUP_MAX`. */
const MAX_COUNT = 32767;
const REPEATS = '*+?{';

class Parser {
  private at = 0;
  private groups = 0;
  /** A bit for each group that has closed on the way here, and so can be referred to. */
  private closed = 0;

  constructor(private readonly pattern: string) {}

  alternatives(depth: number): Tree | Rejection {
    let sequence: Node[] = [];
    const tree = [sequence];
    const closedBefore = this.closed;
    let closedInAny = 0;
    while (this.at < this.pattern.length) {
      const char = this.pattern.charAt(this.at);
      if (char === ')' && depth > 0) break;
      if (char === '|') {
        this.at++;
        closedInAny |= this.closed;
        this.closed = closedBefore;
        sequence = [];
        tree.push(sequence);
        continue;
      }
      const node = REPEATS.includes(char) ? this.repeat(sequence.pop()) : this.atom(depth);
      if (isRejection(node)) return node;
      this.at = node.end;
      sequence.push(node);
    }
    this.closed |= closedInAny;
    return tree;
  }

  private atom(depth: number): Node | Rejection {
    const start = this.at;
    const end = start + 1;
    const char = this.pattern.charAt(start);
    if (char === '(') return this.group(depth + 1);
    if (char === '[') return readBracket(this.pattern, start);
    if (char === '\\') return this.escape();
    if (char === '.') return { type: 'set', start, end, members: anyCharacter() };
    if (char === '^' || char === '$') return { type: 'anchor', start, end, anchor: char };
    return { type: 'char', start, end, char };
  }

  private group(depth: number): Node | Rejection {
    const start = this.at++;
    const number = ++this.groups;
    const branches = this.alternatives(depth);
    if (isRejection(branches)) return branches;
    if (this.at === this.pattern.length) return { reason: 'open-group', start, end: start + 1 };
    if (number <= 9) this.closed |= 1 << number;
    return { type: 'group', start, end: this.at + 1, branches };
  }

  private escape(): Node | Rejection {
    const start = this.at;
    const end = start + 2;
    const char = this.pattern[start + 1];
    if (char === undefined) return { reason: 'last-backslash', start, end: start + 1 };
    if (char >= '1' && char <= '9') {
      return this.closed & (1 << Number(char))
        ? { type: 'backreference', start, end }
        : { reason: 'bad-backreference', start, end };
    }
    if ('bB<>'.includes(char)) return { type: 'anchor', start, end, anchor: char };
    if (char === '`') return { type: 'anchor', start, end, anchor: '^' };
    if (char === "'") return { type: 'anchor', start, end, anchor: '$' };
    const members = escapedSet(char);
    return members ? { type: 'set', start, end, members } : { type: 'char', start, end, char };
  }

  private repeat(node: Node | undefined): Node | Rejection {
    const { at, pattern } = this;
    if (!node || node.type === 'anchor') {
      return { reason: 'nothing-to-repeat', start: at, end: at + 1 };
    }
    const { start } = node;
    const mark = pattern[at];
    if (mark !== '{') {
      const [min, max] = [mark === '+' ? 1 : 0, mark === '?' ? 1 : Infinity];
      return { type: 'repeat', start, end: at + 1, node, min, max };
    }
    const end = pattern.indexOf('}', at) + 1;
    // glibc drops a backslash before a zero or a comma, even between braces.
    const counts = pattern.slice(at + 1, end - 1).replace(/\\([0,])/g, '$1');
    const [, least, comma, most] = /^(\d*)(?:(,)(\d*))?$/.exec(counts) ?? [];
    const min = Number(least);
    const max = comma ? Number(most || Infinity) : min;
    if (end === 0 || !(least || comma) || min > max || Number(most || least) > MAX_COUNT) {
      return { reason: 'bad-count', start: at, end: end || at + 1 };
    }
    return { type: 'repeat', start, end, node, min, max };
  }
}
