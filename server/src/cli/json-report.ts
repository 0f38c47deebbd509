import type { Finding } from '../core/finding';
import type { Span } from '../core/text';
import type { Lines } from './lines';
import type { Output } from './output';
import type { Checked, Report } from './report';
import { hexOf } from './terminal';

/** One array, with a finding on each line. */
export function jsonReport(output: Output): Report {
  let isEmpty = true;
  return {
    add(checked) {
      if (checked.findings.length === 0) return;
      const rows = checked.findings.map((finding) => serialize(rowOf(finding, checked)));
      output.write(`${isEmpty ? '[' : ','}\n${rows.join(',\n')}`);
      isEmpty = false;
    },
    end: () => output.write(isEmpty ? '[]\n' : '\n]\n'),
  };
}

function rowOf(finding: Finding, { file, lines }: Checked): object {
  const { severity, rule, message, fixes, related } = finding;
  return {
    file,
    ...rangeOf(finding, lines),
    severity,
    rule,
    message,
    fixes: fixes.map(({ title, edits }) => ({
      title,
      edits: edits.map((edit) => ({ ...rangeOf(edit, lines), text: edit.text })),
    })),
    related: related && { ...rangeOf(related, lines), message: related.message },
  };
}

function rangeOf({ start, end }: Span, lines: Lines): object {
  const { line: endLine, column: endColumn } = lines.positionOf(end);
  return { ...lines.positionOf(start), endLine, endColumn };
}

/** JSON escapes only the first 32 control characters by itself; a terminal obeys these too. */
function serialize(row: object): string {
  return JSON.stringify(row).replace(/[\x7f-\x9f]/g, (character) => `\\u${hexOf(character)}`);
}
