import type { FailingWish } from '../catalog/wish';
import { changeTo, type Finding } from '../finding';

/** `offset` is where the wish starts in the file. */
export function failingWish(offset: number, wish: string, failure: FailingWish): Finding {
  const span = { start: offset + failure.start, end: offset + failure.end };
  const fixes = failure.replacements.map((text, index) =>
    changeTo(span, text, failure.safe && index === 0),
  );
  const word = wish.slice(failure.start, failure.end);
  return {
    ...span,
    rule: 'failing-wish',
    severity: 'warning',
    message: failure.message,
    fixes,
    word,
  };
}
