import type { Span } from '../text';

/** A MENUCOLOR, MSGTYPE or AUTOPICKUP_EXCEPTION statement, as the game reads it. */
export interface PatternRule {
  readonly kind: 'menucolor' | 'msgtype' | 'autopickup';
  /** The whole statement, continuation lines included, without its last line end. */
  readonly statement: Span;
  /** What the game compiles: lines joined, blanks shrunk, quotes and `<` or `>` removed. */
  readonly pattern: string;
  /** The place in the file of each character of the pattern, and one more for its end. */
  readonly offsets: readonly number[];
  /** In its standard spelling: `cyan`, `cyan&bold`, `hide`, `take` or `leave`. Empty if invalid. */
  readonly effect: string;
  /** The `[section]` that holds the statement. */
  readonly section?: string;
}
