/** What the scanner knows of a word, as bits. Most words have none. */
export const Mark = {
  /** A word of a name, or a piece of one. */
  part: 1,
  /** A part that is no everyday word, so that even its lower-case neighbours matter. */
  odd: 2,
  /** The word may be a slip, alone or with the main word before it. */
  suspect: 4,
  /** A name may start here. */
  name: 8,
  /** Only obscure names have the word, so `name` and `part` hold only where it has a capital. */
  needsCapital: 16,
  /** The word "NetHack", which is also how a directive starts. */
  nethack: 32,
  /** A variant's name may start here. */
  variant: 64,
  wish: 128,
  /** A character code may start here. */
  role: 256,
  /** A description of a character may start here. */
  alignment: 512,
} as const;

/** Above `Mark`'s bits are these: a name may start here if the next word has such an initial. */
const FIRST_INITIAL = 10;
const INITIALS = 13;
export const MARK_BITS = FIRST_INITIAL + INITIALS;
export const ANY_INITIAL = (1 << MARK_BITS) - (1 << FIRST_INITIAL);

/** The same for both cases of an ASCII letter. */
export function initialMark(code: number): number {
  return 1 << (FIRST_INITIAL + ((code | 0x20) % INITIALS));
}
