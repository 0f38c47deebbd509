import type { Finding } from '../core/finding';
import type { Lines } from './lines';

/** What came of checking one file. */
export interface Checked {
  readonly file: string;
  readonly lines: Lines;
  readonly findings: readonly Finding[];
  /** It is not about NetHack, or checking is switched off for it. */
  readonly passedOver: boolean;
  /** How many fixes were written. */
  readonly fixed: number;
}

/** Prints each file's findings as they come, so that a long run needs little memory. */
export interface Report {
  add(checked: Checked): void;
  /** `failed` counts the files that could not be read or fixed. */
  end(failed: number): void;
}
