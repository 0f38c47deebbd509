import type { RuleId } from './rules/table';
import type { Edit, Span } from './text';

export type Severity = 'error' | 'warning' | 'info';

export interface Finding extends Span {
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly message: string;
  /** The best fix comes first. */
  readonly fixes: readonly Fix[];
  /** Another place that explains the finding. */
  readonly related?: Span & { readonly message: string };
  /** The words that the user can allow, to silence the finding. */
  readonly word?: string;
}

export interface Fix {
  /** Starts with a verb. */
  readonly title: string;
  readonly edits: readonly Edit[];
  /** No other reading is likely, so "fix all" and `--fix` apply it unseen. First fixes only. */
  readonly safe?: boolean;
}

/** The usual fix: other text in place of the span. */
export function changeTo({ start, end }: Span, text: string, safe = false): Fix {
  return { title: `Change to "${text}"`, edits: [{ start, end, text }], safe };
}

/** The edits of every safe fix. One that overlaps an earlier fix is left for another round. */
export function safeEdits(findings: readonly Finding[]): Edit[] {
  const edits: Edit[] = [];
  let done = 0;
  for (const { fixes } of findings) {
    const fix = fixes[0];
    if (!fix?.safe || fix.edits.some((edit) => edit.start < done)) continue;
    edits.push(...fix.edits);
    done = Math.max(...fix.edits.map((edit) => edit.end));
  }
  return edits;
}
