import type { Span } from '../../text';
import { type Engine, MAX_PATTERN_LENGTH, treeOf } from './dialect';
import { parseGlob } from './glob';
import { charOf, type Node, type Sequence, sequencesOf } from './tree';

/** A stretch of a pattern that reads as plain text, with one node for each character. */
export interface Literal {
  readonly text: string;
  readonly nodes: readonly Node[];
}

/** Shorter text is neither a name nor a slip for one. */
const SHORTEST = 4;

/** Where the engine is unknown or rejects the pattern, its words are read as well as may be. */
export function literalsOf(pattern: string, engine: Engine | undefined): Literal[] {
  if (pattern.length > MAX_PATTERN_LENGTH) return [];
  const tree = treeOf(pattern, engine ?? 'posix') ?? parseGlob(pattern);
  return sequencesOf(tree).flatMap(literalsIn);
}

/** The place in the pattern of a part of the literal's text. */
export function spanIn({ nodes }: Literal, { start, end }: Span): Span {
  return { start: (nodes[start] as Node).start, end: (nodes[end - 1] as Node).end };
}

function literalsIn(sequence: Sequence): Literal[] {
  const literals: Literal[] = [];
  let text = '';
  let nodes: Node[] = [];
  const finish = (): void => {
    if (text.length >= SHORTEST) literals.push({ text, nodes });
    if (text) [text, nodes] = ['', []];
  };
  sequence.forEach((node, index) => {
    // A star after a word's last letter is a glob's habit, and the letter belongs to the word.
    const endsWord =
      node.type === 'repeat' && node.max > 1 && !/\w/.test(charOf(sequence[index + 1]) ?? '');
    const plain = endsWord ? node.node : node;
    const char = charOf(plain) ?? (plain.type === 'set' ? capitalOf(plain.members) : undefined);
    if (char) {
      text += char;
      nodes.push(plain);
    }
    if (!char || endsWord) finish();
  });
  finish();
  return literals;
}

/** `[Cc]` reads as "C". */
function capitalOf(members: string): string | undefined {
  const capital = members.charAt(0);
  return members.length === 2 && members[1] === capital.toLowerCase() ? capital : undefined;
}
