import { changeTo, type Finding } from '../finding';
import type { Slip } from '../names/slip';
import type { Span } from '../text';

/** `span` is where the slip stands in the file, and `written` what it says. */
export function misspelledName(
  { start, end }: Span,
  written: string,
  slip: Pick<Slip, 'name' | 'replacement' | 'safe'> & Partial<Pick<Slip, 'meant'>>,
): Finding {
  const word = written.replace(/[\s*_~>]+/g, ' ');
  const meant = slip.meant ?? slip.replacement;
  const fix = changeTo({ start, end }, slip.replacement, slip.safe);
  return {
    start,
    end,
    rule: 'misspelled-name',
    severity: 'warning',
    message: `Unknown name "${word}"; did you mean "${meant}"?`,
    fixes: [{ ...fix, title: `Change to "${meant}"` }],
    word,
  };
}
