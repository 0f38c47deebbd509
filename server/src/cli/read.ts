import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { MAX_LENGTH } from '../core/document';
import { Refusal } from '../disk/refusal';
import { whenReady } from './when-ready';

/** The path that stands for standard input. */
export const STDIN = '-';

const CHUNK = 1 << 16;

/** The bytes of a file, a pipe or standard input; `undefined` if there are too many to check. */
export function readBytes(path: string): Buffer | undefined {
  if (path === STDIN) return readToEnd(0, 0);
  // Opening a pipe that has no writer would otherwise wait for ever.
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    const bytes = stats.size > MAX_LENGTH ? undefined : readToEnd(descriptor, stats.size);
    if (stats.isFIFO() && bytes?.length === 0) throw new Refusal('Nothing writes to this pipe.');
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

function readToEnd(descriptor: number, expected: number): Buffer | undefined {
  let buffer = Buffer.allocUnsafe(expected + 1);
  for (let length = 0; length <= MAX_LENGTH; ) {
    if (length === buffer.length) buffer = Buffer.concat([buffer], 2 * length + CHUNK);
    const count = whenReady(() => readSync(descriptor, buffer.subarray(length)));
    if (count === 0) return buffer.subarray(0, length);
    length += count;
  }
  return undefined;
}
