import type { Words } from './word-hashes';

const SLOT_BITS = 16;
const SPREAD = 0x9e3779b1 | 0;
/** A fingerprint is five bits in each of four ASCII characters, since such text loads fastest. */
const PRINT = 0x1f1f1f1f;
const ASCII = 0x60606060;

/**
 * Words that have no marks, as one fingerprint for each slot of their hashes. Nearly every word of a
 * text stops here. Another word passes for one of them about once in 100,000.
 */
export class OrdinaryWords {
  private readonly prints = new Int32Array(1 << SLOT_BITS);

  /** `packed` is what `pack` gave. */
  constructor(packed: string = '') {
    new TextEncoder().encodeInto(packed, new Uint8Array(this.prints.buffer));
  }

  /** It takes the place of any word with the same slot. */
  add(hash: number): void {
    this.prints[Math.imul(hash, SPREAD) >>> (32 - SLOT_BITS)] = (hash & PRINT) | ASCII;
  }

  /** Lists the words below `limit` that are not here, without a branch, and tells how many they are. */
  sift({ hashes }: Words, limit: number, listed: Int32Array): number {
    const { prints } = this;
    let listedCount = 0;
    for (let word = 1; word < limit; word = (word + 2) | 0) {
      const hash = hashes[word] as number;
      // The slot and the print are as in `add`. A call for each word would cost more than the loop.
      const print = prints[Math.imul(hash, SPREAD) >>> (32 - SLOT_BITS)] as number;
      listed[listedCount] = word;
      listedCount = (listedCount + ((0 - (print ^ ((hash & PRINT) | ASCII))) >>> 31)) | 0;
    }
    return listedCount;
  }

  pack(): string {
    return new TextDecoder().decode(this.prints).replaceAll('\0', ' ');
  }
}
