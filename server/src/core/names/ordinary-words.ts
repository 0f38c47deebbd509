import { SPREAD, sharedWords } from './word-hashes';

/**
 * Words that have no marks, as one fingerprint for each slot of their hashes. Nearly every word of a
 * text stops here. Another word passes for one of them about once in 100,000.
 */
export interface OrdinaryWords {
  /** It takes the place of any word with the same slot. */
  add(hash: number): void;
  /** Lists the shared words below `limit` that are not here, and tells how many they are. */
  sift(limit: number): number;
  readonly listed: Int32Array;
  pack(): string;
}

/** `packed` is what `pack` gave. V8 compiles in what is local here, but no field or module's constant. */
export function ordinaryWords(packed: string = ''): OrdinaryWords {
  const SLOT_BITS = 16;
  /** A fingerprint is five bits in each of four ASCII characters, since such text loads fastest. */
  const PRINT = 0x1f1f1f1f;
  const ASCII = 0x60606060;
  const { imul } = Math;
  const { hashes } = sharedWords();
  const spread = SPREAD;
  const listed = new Int32Array(hashes.length);
  const prints = new Int32Array(1 << SLOT_BITS);
  new TextEncoder().encodeInto(packed, new Uint8Array(prints.buffer));
  return {
    listed,
    add(hash) {
      prints[imul(hash, spread) >>> (32 - SLOT_BITS)] = (hash & PRINT) | ASCII;
    },
    sift(limit) {
      let listedCount = 0;
      for (let word = 1; word < limit; word = (word + 2) | 0) {
        const hash = hashes[word] as number;
        // The slot and the print are as in `add`. A call or a branch would cost more than the loop.
        const print = prints[imul(hash, spread) >>> (32 - SLOT_BITS)] as number;
        listed[listedCount] = word;
        listedCount = (listedCount + ((0 - (print ^ ((hash & PRINT) | ASCII))) >>> 31)) | 0;
      }
      return listedCount;
    },
    pack: () => new TextDecoder().decode(prints).replaceAll('\0', ' '),
  };
}
