import { Document } from '../../server/src/core/document';
import { mergeSettings } from '../../server/src/core/settings';
import { applyEdits } from '../../server/src/core/text';

export const HEADING = '# NetHack notes\n\n';

/** A document with `$0` taken out of its text, and where that stood. */
export function open(marked, { path = 'notes.md', kind = 'markdown', ...settings } = {}) {
  const text = marked.replace('$0', '');
  const document = new Document({ text, path, kind }, mergeSettings([settings]));
  return { document, analysis: document.analysis, text, offset: marked.indexOf('$0') };
}

/** Each finding as `rule: underlined text`. */
export function flagged(marked, options?) {
  const { analysis, text, offset } = open(marked, options);
  return analysis
    .findings(offset < 0 ? undefined : offset)
    .map(({ rule, start, end }) => `${rule}: ${text.slice(start, end)}`);
}

/** The text after the first fix of every finding. */
export function fixed(text, options?) {
  const findings = open(text, options).analysis.findings();
  return applyEdits(
    text,
    findings.flatMap(({ fixes }) => fixes[0]?.edits ?? []),
  );
}
