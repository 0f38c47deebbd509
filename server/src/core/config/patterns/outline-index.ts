import { FIRST_PART, type Outline } from './outline';

/** A key packs up to this many characters of seven bits into a number. */
const KEY_LENGTH = 4;
/** Keeps a search short however alike the patterns are. */
const BUCKET_SIZE = 32;

/**
 * Finds the few patterns that might cover a given one, without comparing every pair. A pattern is
 * filed under a few characters that it needs, and whatever it covers must hold those too.
 */
export class OutlineIndex<Item> {
  private readonly buckets = new Map<number, Item[]>();
  /** One for each length of key in use. */
  private readonly masks: number[] = [];

  add({ shapes }: Outline, item: Item): void {
    for (const { literal } of shapes) {
      const length = Math.min(literal.length, KEY_LENGTH);
      const mask = (1 << (7 * length)) - 1;
      if (!this.masks.includes(mask)) this.masks.push(mask);
      const key = this.emptiestKey(literal, length, mask);
      const bucket = this.buckets.get(key);
      if (!bucket) this.buckets.set(key, [item]);
      else if (bucket.length < BUCKET_SIZE && bucket.at(-1) !== item) bucket.push(item);
    }
  }

  /** In buckets. An item may come more than once. */
  candidates({ shapes }: Outline): Item[][] {
    const steps = shapes[0]?.steps ?? '';
    const found: Item[][] = [];
    const look = (key: number): void => {
      const bucket = this.buckets.get(key);
      if (bucket) found.push(bucket);
    };
    look(0);
    let window = 0;
    for (let index = 0; index < steps.length; index++) {
      const code = steps.charCodeAt(index);
      window = code < FIRST_PART ? (window << 7) | code : 0;
      // A window that is not yet full would give a shorter key a second time.
      for (const mask of this.masks) if ((window & mask) > mask >> 7) look(window & mask);
    }
    return found;
  }

  private emptiestKey(literal: string, length: number, mask: number): number {
    let best = 0;
    let fewest = Infinity;
    let key = 0;
    for (let index = 0; index < literal.length && fewest > 0; index++) {
      key = ((key << 7) | literal.charCodeAt(index)) & mask;
      const size = index < length - 1 ? Infinity : (this.buckets.get(key)?.length ?? 0);
      if (size < fewest) [best, fewest] = [key, size];
    }
    return best;
  }
}
