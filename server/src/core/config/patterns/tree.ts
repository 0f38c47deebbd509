import { once } from '../../memoize';
import type { Span } from '../../text';

/** A part of a parsed pattern. Its span counts from the start of the pattern. */
export type Node = Span &
  (
    | { readonly type: 'char'; readonly char: string }
    /** Only ASCII members are listed, in order, since the game's own text holds no others. */
    | { readonly type: 'set'; readonly members: string }
    /** `^`, `$`, or the character after the backslash in `\b`, `\B`, `\<` and `\>`. */
    | { readonly type: 'anchor'; readonly anchor: string }
    | { readonly type: 'backreference' }
    | { readonly type: 'group'; readonly branches: Tree }
    | { readonly type: 'repeat'; readonly node: Node; readonly min: number; readonly max: number }
  );

export type Sequence = readonly Node[];

/** Alternatives. One of them must be found somewhere in the text. */
export type Tree = readonly Sequence[];

/** Every alternative, at any depth. */
export function sequencesOf(tree: Tree): Sequence[] {
  const sequences = [...tree];
  for (const sequence of sequences) {
    for (const node of sequence) {
      const inner = unrepeated(node);
      if (inner.type === 'group') sequences.push(...inner.branches);
    }
  }
  return sequences;
}

export function unrepeated(node: Node): Node {
  return node.type === 'repeat' ? unrepeated(node.node) : node;
}

/** The character that a node stands for, if it is a plain or escaped one. */
export function charOf(node: Node | undefined): string | undefined {
  return node?.type === 'char' ? node.char : undefined;
}

export function isEscaped(node: Node): boolean {
  return node.type === 'char' && node.end - node.start > 1;
}

export function isOptional(node: Node | undefined): boolean {
  return node?.type === 'repeat' && node.min === 0;
}

/** Whether the node is this character or a set that holds it, repeated or not. */
export function accepts(node: Node | undefined, char: string): boolean {
  if (node?.type === 'repeat') return accepts(node.node, char);
  return node?.type === 'set' ? node.members.includes(char) : charOf(node) === char;
}

/** The members of `.`. */
export const anyCharacter: () => string = once(() =>
  String.fromCharCode(...Array.from({ length: 127 }, (_, index) => index + 1)),
);

export function membersWhere(holds: (char: string) => boolean): string {
  return [...anyCharacter()].filter(holds).join('');
}
