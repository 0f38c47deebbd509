/**
 * Everyday words that no usual game marks, as one fingerprint for each slot of their hashes. Triage
 * is slow until it is compiled, and this spares it most of a text's words at start-up. Another word
 * passes for one of them about once in 100,000.
 */
export type OrdinaryWords = string;

const SLOTS = 1 << 16;
const EMPTY = ' ';

export function isOrdinary(table: OrdinaryWords, hash: number): boolean {
  const mixed = mix(hash);
  return table.charCodeAt(mixed >>> 16) === fingerprintOf(mixed);
}

/** Where two words want one slot, the earlier has it. */
export function packOrdinary(hashes: readonly number[]): OrdinaryWords {
  const slots = new Array<string>(SLOTS).fill(EMPTY);
  for (const mixed of hashes.map(mix).reverse()) {
    slots[mixed >>> 16] = String.fromCharCode(fingerprintOf(mixed));
  }
  return slots.join('');
}

function mix(hash: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);
}

/** Above the control characters and below the surrogates, so that the table is plain JSON text. */
function fingerprintOf(mixed: number): number {
  return 0x100 + (mixed & 0x7fff);
}
