import type { Span } from '../text';
import type { Item } from './options';
import { type ConfigFix, quote } from './problem';
import type { Reader } from './reader';

/** Turns each line of the statement into a comment. */
export function commentOutStatement(
  reader: Reader,
  safe = false,
  { start, end }: Span = reader.statement,
): ConfigFix {
  const text = `# ${reader.text.slice(start, end).replaceAll('\n', '\n# ')}`;
  return { title: 'Comment out the statement', edits: [{ start, end, text }], safe };
}

/** Moves the item into a comment above its statement, so that no text is lost. */
export function commentOutItem(item: Item, reader: Reader, safe = false): ConfigFix {
  const { whole, withComma, statement } = item;
  const title = `Comment out ${quote(whole.text).replaceAll('`', '"')}`;
  if (!withComma) return { ...commentOutStatement(reader, safe, statement), title };
  const edits = [
    lineAbove(statement, `# OPTIONS=${whole.text}`, reader),
    { ...withComma, text: '' },
  ];
  // A comment line may stand between the lines of a continued statement.
  const losesComment = /\n\s*#/.test(reader.text.slice(withComma.start, withComma.end));
  return { title, edits, safe: safe && !losesComment };
}

export function lineAbove({ start }: Span, line: string, reader: Reader): ConfigFix['edits'][0] {
  return { start, end: start, text: line + reader.lineEnd };
}
