/**
 * Everyday words that no usual game marks, as one fingerprint for each slot of their hashes. Triage
 * is slow until it is compiled, and this spares it most of a text's words at start-up. Another word
 * passes for one of them about once in 100,000.
 */
export type OrdinaryWords = string;

const SLOTS = 1 << 16;
/** A fingerprint is 15 bits in three ASCII characters, since other text takes longer to load. */
const SHIFTS = [0, 5, 10];
const ZERO = '0'.charCodeAt(0);

export function isOrdinary(table: OrdinaryWords, hash: number): boolean {
  const mixed = mix(hash);
  const at = (mixed >>> 16) * SHIFTS.length;
  return (
    table.charCodeAt(at) === digitOf(mixed, 0) &&
    table.charCodeAt(at + 1) === digitOf(mixed, 5) &&
    table.charCodeAt(at + 2) === digitOf(mixed, 10)
  );
}

/** Where two words want one slot, the earlier has it. */
export function packOrdinary(hashes: readonly number[]): OrdinaryWords {
  const slots = new Array<string>(SLOTS).fill(' '.repeat(SHIFTS.length));
  for (const mixed of hashes.map(mix).reverse()) {
    slots[mixed >>> 16] = String.fromCharCode(...SHIFTS.map((shift) => digitOf(mixed, shift)));
  }
  return slots.join('');
}

function mix(hash: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);
}

function digitOf(mixed: number, shift: number): number {
  return ZERO + ((mixed >> shift) & 31);
}
