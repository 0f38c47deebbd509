import { dialectOf } from '../../config/patterns/dialect';
import { accepts, type Node } from '../../config/patterns/tree';
import { type Finding, rewrite } from '../../finding';
import { fault, type Subject } from './fault';

/** `[a-z] - `, `^. - ` or a bare ` - ` before what starts an object's text. */
const SELECTOR =
  /^(?:\^(?: [*+?]?)?)?(?:(?:\[[^\]]*]|\.|\\w|(?<=\^)[a-zA-Z$]) (?:\\?-|\[[-+#]+]) [*+]?| ?\\?- (?=[.([]|an? |the ))/;

/** A pattern that looks for the letter before a menu line, in a game that matches without it. */
export function selectorPrefix({ pattern, kind, game, tree }: Subject): Finding[] {
  if (kind !== 'menucolor' || dialectOf(game).selector !== false) return [];
  return tree.flatMap((sequence) => {
    const [first, last] = [sequence[0], sequence.at(-1)];
    if (!first || !last) return [];
    const written = pattern.slice(first.start, last.end);
    const length = SELECTOR.exec(written)?.[0].length;
    const end = first.start + (length ?? 0);
    // "[0-9] - " is about a number, and the prefix must end where a node does.
    const isAboutDigits = first.type === 'set' && !accepts(first, 'f') && !accepts(first, 'F');
    if (!length || isAboutDigits || !sequence.some((node) => node.end === end)) return [];
    const span = { start: first.start, end };
    const message =
      'A menu line is matched without the letter and dash before it, so this is not found.';
    return [fault(span, message, rewrite('Remove the selector', span, end < last.end ? '' : '.'))];
  });
}

/** A `^` after text, or a `$` before it. */
export function misplacedAnchors({ sequences }: Subject): Finding[] {
  const isText = (node: Node | undefined): boolean => node?.type === 'char' || node?.type === 'set';
  return sequences.flatMap((sequence) =>
    sequence.flatMap((node, index) => {
      if (node.type !== 'anchor' || !'^$'.includes(node.anchor)) return [];
      const { anchor } = node;
      if (!isText(sequence[anchor === '^' ? index - 1 : index + 1])) return [];
      const [edge, side] = anchor === '^' ? ['start', 'before'] : ['end', 'after'];
      const message = `Here "${anchor}" marks the ${edge} of the text, so nothing can stand ${side} it.`;
      return [fault(node, message, rewrite(`Match "${anchor}" itself`, node, `\\${anchor}`))];
    }),
  );
}
