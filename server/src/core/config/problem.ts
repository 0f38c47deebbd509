import { changeTo, type Finding, type Fix } from '../finding';
import { printable } from '../hover/render';
import type { Excerpt } from './excerpt';

/** What one game makes of a part of the file. It becomes a finding once the games are compared. */
export interface Problem extends Omit<Finding, 'message' | 'fixes'> {
  /** The message without its subject, which is the game: "rejects …". */
  readonly says: string;
  readonly fixes: readonly ConfigFix[];
  /** Where its statement starts. */
  readonly statement: number;
}

export interface ConfigFix extends Fix {
  /** The fixed text means the same in 3.6.7 and in 5.0.0. */
  readonly portable?: boolean;
}

const LONGEST_QUOTE = 40;

/** The user's text for a message: short, and on one line. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(short)}"`;
}

export function replace(excerpt: Excerpt, text: string, safe = false): ConfigFix {
  return changeTo(excerpt, text, safe && excerpt.isContiguous);
}

/** A replacement with one sensible reading, in every version. */
export function respell(excerpt: Excerpt, text: string): ConfigFix {
  return { ...replace(excerpt, text, true), portable: true };
}
