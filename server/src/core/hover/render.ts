import type { Block, Card, Inline, Line } from './card';

/** No string of the card can become markup, a link, an image, HTML or an icon. */
export function toMarkdown(card: Card): string {
  return joinBlocks(card.map(markdownBlock));
}

/** For terminals and for editors without Markdown. It holds no control character but line feeds. */
export function toPlainText(card: Card): string {
  return joinBlocks(card.map(plainBlock));
}

function joinBlocks(blocks: readonly string[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

function markdownBlock(block: Block): string {
  if ('lines' in block) {
    const lines = block.lines.map((line) => markdownLine(inlinesOf(line)));
    return lines.filter(Boolean).join('  \n');
  }
  const [header, ...rows] = block.table.map((row) => row.map(markdownCell));
  if (!header) return '';
  const rule = numericColumns(block.table).map((numeric) => (numeric ? '--:' : ':--'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Parsers disagree on a bar inside a cell's code span, so such code is written as text. */
function markdownCell(cell: Line): string {
  const inlines = inlinesOf(cell).map((inline) =>
    typeof inline !== 'string' && 'code' in inline && inline.code.includes('|')
      ? inline.code
      : inline,
  );
  return markdownLine(inlines);
}

function markdownLine(inlines: readonly Inline[]): string {
  return mergeNeighbours(inlines)
    .map(markdownInline)
    .join('')
    .trim()
    .replace(/^(?:[#>=:]|-(?!\w)|\+(?!\w))/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** Two harmless halves could join into an address, and two code spans into a longer fence. */
function mergeNeighbours(inlines: readonly Inline[]): Inline[] {
  const merged: Inline[] = [];
  for (const inline of inlines.filter((each) => plainInline(each) !== '')) {
    const last = merged.at(-1);
    if (typeof last === 'string' && typeof inline === 'string') {
      merged[merged.length - 1] = last + inline;
    } else if (isCode(last) && isCode(inline)) {
      merged[merged.length - 1] = { code: last.code + inline.code };
    } else merged.push(inline);
  }
  return merged;
}

function isCode(inline: Inline | undefined): inline is { code: string } {
  return typeof inline === 'object' && 'code' in inline;
}

function markdownInline(inline: Inline): string {
  if (typeof inline === 'string') return escapeText(inline);
  if ('strong' in inline) return escapeText(inline.strong).replace(/\S(?:.*\S)?/, '**$&**');
  if ('code' in inline) return codeSpan(printable(inline.code));
  const url = inline.url.replaceAll('(', '%28').replaceAll(')', '%29');
  return `[${escapeText(inline.link)}](${url})`;
}

/** Escapes no more than it must, because terminal editors show the backslashes. */
function escapeText(text: string): string {
  return printable(text).replace(/[\\`*_[\]<&~|$@]|!$|(?<=\/)\/|(?<=www)\./gi, '\\$&');
}

function codeSpan(code: string): string {
  const longestRun = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = /^[` ]|[` ]$/.test(code) && code.trim() ? ' ' : '';
  return fence + padding + code + padding + fence;
}

function plainBlock(block: Block): string {
  if ('lines' in block) return block.lines.map(plainLine).filter(Boolean).join('\n');
  const rows = block.table.map((row) => row.map(plainLine));
  const numeric = numericColumns(block.table);
  const widths = numeric.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    cell[numeric[column] ? 'padStart' : 'padEnd'](widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

function plainLine(line: Line): string {
  return printable(inlinesOf(line).map(plainInline).join('')).trimEnd();
}

function plainInline(inline: Inline): string {
  if (typeof inline === 'string') return inline;
  if ('strong' in inline) return inline.strong;
  return 'code' in inline ? inline.code : `${inline.link}: ${inline.url}`;
}

/** Blanks become spaces. Controls, and marks that reorder the text around them, become U+FFFD. */
export function printable(text: string): string {
  return text
    .replace(/[\t\n\r\u2028\u2029]/g, ' ')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

function numericColumns([header = [], ...rows]: readonly (readonly Line[])[]): boolean[] {
  return header.map((_, column) =>
    rows.every((row) => /^[\d.+-]*$/.test(plainLine(row[column] ?? ''))),
  );
}

function inlinesOf(line: Line): readonly Inline[] {
  return [line].flat();
}
