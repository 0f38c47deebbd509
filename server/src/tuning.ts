import { RECORD_VARIABLE } from './bytecode';
import { once } from './core/memoize';
import { copyUnitsWith } from './core/names/word-hashes';

/**
 * Readies Node for much text. Call this once all is loaded, since bytecode is refused under other
 * flags than it was made with.
 */
export const tuneNode: () => void = once(() => {
  const { endianness }: typeof import('node:os') = require('node:os');
  if (endianness() === 'LE') copyUnitsWith(copyNatively);
  if (process.versions.v8.startsWith('11.') && !process.env[RECORD_VARIABLE]) calmOptimizer();
});

function copyNatively(text: string, units: Uint16Array): void {
  Buffer.from(units.buffer).write(text, 'utf16le');
}

/**
 * Node 20's V8 inlines deeply into much that runs only while the first file is read. On two cores
 * that compiling takes longer than the reading. Later versions have a cheaper tier, and other flags.
 */
function calmOptimizer(): void {
  const { setFlagsFromString }: typeof import('node:v8') = require('node:v8');
  setFlagsFromString('--no-turbo-inlining --interrupt-budget=300000');
}
