import type { judgeWish } from '../catalog/wish';
import { changeTo, type Finding } from '../finding';

export type WishFailure = NonNullable<ReturnType<typeof judgeWish>>;

/** `offset` is where the wish starts in the file. */
export function failingWish(offset: number, wish: string, failure: WishFailure): Finding {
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
