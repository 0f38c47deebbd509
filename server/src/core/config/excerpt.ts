import type { Span } from '../text';

/** A piece of a statement as the game reads it, which knows where in the file it came from. */
export class Excerpt implements Span {
  readonly start: number;
  readonly end: number;

  /**
   * Text that stands in the file as it is starts at `origin`. Joined or shrunk text has `places`,
   * the offset of each character and of the end, and `origin` is an index into those.
   */
  constructor(
    readonly text: string,
    private readonly origin: number,
    private readonly places?: readonly number[],
  ) {
    this.start = this.offsetAt(0);
    this.end = text ? this.offsetAt(text.length - 1) + 1 : this.start;
  }

  /** The parts with a space between them, as the game joins continued lines. */
  static join(parts: readonly Excerpt[]): Excerpt {
    if (parts.length === 1) return parts[0] as Excerpt;
    const places = parts.flatMap((part) => part.offsets());
    return new Excerpt(parts.map((part) => part.text).join(' '), 0, places);
  }

  offsetAt(index: number): number {
    return this.places ? (this.places[this.origin + index] as number) : this.origin + index;
  }

  /** The offset of each character, and one more for the end. */
  offsets(): number[] {
    const offsets: number[] = [];
    for (let index = 0; index < this.text.length; index++) offsets.push(this.offsetAt(index));
    offsets.push(this.end);
    return offsets;
  }

  /** Nothing else of the file lies inside it, so that replacing it loses nothing. */
  get isContiguous(): boolean {
    return this.end - this.start === this.text.length;
  }

  slice(from: number, to = this.text.length): Excerpt {
    const start = Math.min(from, this.text.length);
    return new Excerpt(this.text.slice(start, to), this.origin + start, this.places);
  }

  /** Without C's white space at either end. Text that is all blank leaves its end. */
  trim(): Excerpt {
    let from = 0;
    let to = this.text.length;
    while (from < to && isSpace(this.text.charCodeAt(from))) from++;
    while (from < to && isSpace(this.text.charCodeAt(to - 1))) to--;
    return to - from === this.text.length ? this : this.slice(from, to);
  }

  trimEnd(): Excerpt {
    return this.slice(0, this.text.trimEnd().length);
  }

  /** Trimmed, with each run of blanks shrunk to one space. */
  shrink(): Excerpt {
    const trimmed = this.trim();
    if (!/\t| {2}/.test(trimmed.text)) return trimmed;
    return Excerpt.join(trimmed.split(/[ \t]/).filter((word) => word.text));
  }

  /** What stands before and after the first separator, which is one character. */
  cut(separator: string | RegExp): [before: Excerpt, after?: Excerpt] {
    const at =
      typeof separator === 'string' ? this.text.indexOf(separator) : this.text.search(separator);
    return at < 0 ? [this] : [this.slice(0, at), this.slice(at + 1)];
  }

  /** The separator is one character. */
  split(separator: string | RegExp): Excerpt[] {
    let at = 0;
    return this.text.split(separator).map(({ length }) => {
      at += length + 1;
      return this.slice(at - length - 1, at - 1);
    });
  }

  /** The game's limits count bytes; the file is taken to be UTF-8. */
  exceeds(bytes: number): boolean {
    const { length } = this.text;
    return length * 3 > bytes && (length > bytes || this.limit(bytes) !== this);
  }

  /** As much as fits in so many bytes. */
  limit(bytes: number): Excerpt {
    if (this.text.length * 3 <= bytes) return this;
    const { read } = new TextEncoder().encodeInto(this.text, new Uint8Array(bytes));
    return read === this.text.length ? this : this.slice(0, read);
  }
}

function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}
