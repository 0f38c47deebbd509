import {
  charOf,
  isEscaped,
  isOptional,
  type Node,
  type Sequence,
  unrepeated,
} from '../../config/patterns/tree';
import { changeTo, type Finding, rewrite } from '../../finding';
import { byPosition, type Edit } from '../../text';
import { fault, type Subject } from './fault';

/** `\(a\|b\)`, as Emacs, sed and the old MENUCOLOR patch spell `(a|b)`. */
export function escapedOperators({ pattern, sequences }: Subject): Finding[] {
  // Whoever writes a bare bar knows what the escaped one means.
  if (!pattern.includes('\\') || /(?<!\\)\|/.test(pattern.replace(/\[.*?]/g, ''))) return [];
  const nodes = sequences.flat().map(unrepeated).sort(byPosition);
  const bars = nodes.filter((node) => isMark(node, '|') && separatesChoices(pattern, node));
  const opening = sequences.map(groupOpening).find(Boolean);
  const first = bars[0] ?? opening;
  if (!first || (!opening && !/\w.*\\\|.*\w/.test(pattern))) return [];
  if (opening && !bars[0] && !/[a-z]\\\([a-z]+\\\)\?|\\\([a-z]+ ?\\\)\?[a-z]/i.test(pattern)) {
    return [];
  }
  const marks = opening ? '(|)' : '|';
  const edits = nodes.flatMap((node): Edit[] => {
    const { start, end } = node;
    const backslash = (at: number): Edit => ({ start: at, end: at, text: '\\' });
    if (isMark(node, marks)) return [{ start, end: start + 1, text: '' }];
    // In that spelling, bare brackets are the ones that stand for themselves.
    if (opening && node.type === 'group') return [backslash(start), backslash(end - 1)];
    return opening && charOf(node) === ')' ? [backslash(start)] : [];
  });
  const [mark, meant] = bars[0] ? ['|', 'separates no alternatives'] : ['(', 'opens no group'];
  return [
    fault(first, `Here "\\${mark}" matches a plain "${mark}" and ${meant}.`, {
      title: 'Rewrite as a POSIX regular expression',
      edits: edits.sort(byPosition),
    }),
  ];
}

/** `\d`, which glibc reads as the letter. */
export function digitEscapes({ pattern, sequences }: Subject): Finding[] {
  if (!/\\d/i.test(pattern)) return [];
  return sequences
    .flat()
    .map(unrepeated)
    .filter((node) => isMark(node, 'dD'))
    .map((node) => {
      const letter = charOf(node);
      const message = `The game reads "\\${letter}" as the letter ${letter}.`;
      return fault(node, message, changeTo(node, letter === 'd' ? '[0-9]' : '[^0-9]', true));
    });
}

/** What an inventory line adds in brackets, and has nowhere else. */
const BRACKETED = /^\((?:being worn|weapon in hand|alternate weapon|in quiver|at the ready)\)$/;

/** ` (being worn)`, where the blank must be followed by a "(" that the pattern lacks. */
export function bareBrackets({ pattern, kind, sequences }: Subject): Finding[] {
  if (kind !== 'menucolor') return [];
  return sequences.flatMap((sequence) =>
    sequence.flatMap((node, index) => {
      if (node.type !== 'group' || charOf(sequence[index - 1]) !== ' ') return [];
      const written = pattern.slice(node.start, node.end);
      if (!BRACKETED.test(written)) return [];
      const message = `Bare brackets only group, so this does not match the "(" of "${written}".`;
      // More may follow inside the brackets, as in "(weapon in hands)".
      return [
        fault(node, message, rewrite('Match the bracket', node, `\\${written.slice(0, -1)}`)),
      ];
    }),
  );
}

/** A `\(` that is used as a group: it holds a `\|`, or its `\)` is optional. */
function groupOpening(sequence: Sequence): Node | undefined {
  const open: Node[] = [];
  for (const node of sequence) {
    const closes = isMark(unrepeated(node), ')');
    if (open.length > 0 && (isMark(node, '|') || (closes && isOptional(node)))) return open.at(-1);
    if (isMark(node, '(')) open.push(node);
    else if (closes) open.pop();
  }
  return undefined;
}

/** A bar with a blank on both sides is more likely a column's edge. */
function separatesChoices(pattern: string, { start, end }: Node): boolean {
  return pattern[start - 1] !== ' ' || pattern[end] !== ' ';
}

function isMark(node: Node, marks: string): boolean {
  return node.type === 'char' && isEscaped(node) && marks.includes(node.char);
}
