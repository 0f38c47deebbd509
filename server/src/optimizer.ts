import { RECORD_VARIABLE } from './bytecode';
import { once } from './core/memoize';

/**
 * Node 20's V8 inlines deeply into much that runs only while the first file is read. On two cores
 * that compiling takes longer than the reading. Later versions have a cheaper tier, and other flags.
 * Call this once all is loaded, since bytecode is refused under other flags than it was made with.
 */
export const calmOptimizer: () => void = once(() => {
  if (!process.versions.v8.startsWith('11.') || process.env[RECORD_VARIABLE]) return;
  const { setFlagsFromString }: typeof import('node:v8') = require('node:v8');
  setFlagsFromString('--no-turbo-inlining --interrupt-budget=300000');
});
