import { RECORD_VARIABLE } from './bytecode';
import { once } from './core/memoize';
import { copyUnitsWith } from './core/names/word-hashes';

/**
 * Readies Node for more than a few pages of text. Call this once all is loaded, since bytecode is
 * refused under other flags than it was made with.
 */
export const tuneNode: () => void = once(() => {
  const { endianness }: typeof import('node:os') = require('node:os');
  if (endianness() === 'LE') copyUnitsWith(copyNatively);
  // V8 inlines deeply into much that runs only while the first file is read. On two cores that
  // compiling takes longer than the reading.
  setNode20Flags('--no-turbo-inlining --interrupt-budget=300000');
});

/** After `tuneNode`, for a run long enough to gain from optimising sooner. */
export const tuneForLongRun: () => void = once(() => setNode20Flags('--interrupt-budget=150000'));

function copyNatively(text: string, units: Uint16Array): void {
  Buffer.from(units.buffer).write(text, 'utf16le');
}

/** Later versions have a cheaper tier of compiling, and other flags. */
function setNode20Flags(flags: string): void {
  if (!process.versions.v8.startsWith('11.') || process.env[RECORD_VARIABLE]) return;
  const { setFlagsFromString }: typeof import('node:v8') = require('node:v8');
  setFlagsFromString(flags);
}
