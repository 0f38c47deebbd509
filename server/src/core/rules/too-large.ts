import type { Finding } from '../finding';
import type { Span } from '../text';

/** In UTF-16 units. */
export const MAX_LENGTH = 32 * 1024 * 1024;
export const MOST_FINDINGS = 1000;

export function tooLarge(): Finding {
  const message = `This file is over ${MAX_LENGTH / 1024 / 1024} MB, so it is not checked.`;
  return { start: 0, end: 0, rule: 'too-large', severity: 'warning', message, fixes: [] };
}

export function tooManyFindings({ start, end }: Span): Finding {
  const message = `Only the first ${MOST_FINDINGS} findings are listed; there are more from here on.`;
  return { start, end, rule: 'too-large', severity: 'warning', message, fixes: [] };
}
