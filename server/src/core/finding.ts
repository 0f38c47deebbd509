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
export function changeTo(span: Span, text: string, safe = false): Fix {
  return { ...rewrite(`Change to "${text}"`, span, text), safe };
}

export function rewrite(title: string, { start, end }: Span, text: string): Fix {
  return { title, edits: [{ start, end, text }] };
}
