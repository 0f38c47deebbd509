import { MARK_BITS } from './marks';
import { SPREAD } from './word-hashes';

const ALL_MARKS = (1 << MARK_BITS) - 1;
const FIRST_SLOT_BITS = 15;
const MOST_SLOT_BITS = 19;

/**
 * Marks by a word's hash and length. The word itself is not kept: two words are taken for one about
 * once in 2^32 pairs of equal length. A `Map` would be several times slower here.
 */
export class MarkMemo {
  private bits = FIRST_SLOT_BITS;
  /** Two numbers for each slot: the hash, and the length above the marks, which is never 0. */
  private slots: Int32Array = new Int32Array(2 << this.bits);
  private count = 0;

  /** -1 if there are none yet. */
  get(hash: number, length: number): number {
    const entry = this.slots[this.slotOf(hash, length) + 1] as number;
    return entry === 0 ? -1 : entry & ALL_MARKS;
  }

  set(hash: number, length: number, marks: number): number {
    if (++this.count > 1 << (this.bits - 1)) this.makeRoom();
    const slot = this.slotOf(hash, length);
    this.slots[slot] = hash;
    this.slots[slot + 1] = (length << MARK_BITS) | marks;
    return marks;
  }

  private slotOf(hash: number, length: number): number {
    const { slots } = this;
    for (
      let slot = (Math.imul(hash, SPREAD) >>> (32 - this.bits)) << 1;
      ;
      slot = (slot + 2) & (slots.length - 1)
    ) {
      const entry = slots[slot + 1] as number;
      if (entry === 0 || (slots[slot] === hash && entry >> MARK_BITS === length)) return slot;
    }
  }

  /** Grows, or at its limit starts afresh. */
  private makeRoom(): void {
    const old = this.slots;
    const canGrow = this.bits < MOST_SLOT_BITS;
    if (canGrow) this.bits += 2;
    this.slots = new Int32Array(2 << this.bits);
    this.count = 1;
    for (let slot = 0; canGrow && slot < old.length; slot += 2) {
      const entry = old[slot + 1] as number;
      if (entry !== 0) this.set(old[slot] as number, entry >> MARK_BITS, entry & ALL_MARKS);
    }
  }
}
