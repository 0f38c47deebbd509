/** Takes its readings on this prose, and gives rows of a table. */
export type Measure = (prose: string) => Promise<string[][]>;

/** Takes one reading, usually a time in milliseconds. */
export type Reading = () => number | Promise<number>;

/**
 * The median of each reading. They take turns, and each goes first in its turn, so that a busy
 * moment on the machine costs all alike. A first round that fills the caches is not counted.
 */
export async function medians(rounds: number, readings: Reading[]): Promise<number[]> {
  const samples: number[][] = readings.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (let turn = 0; turn < readings.length; turn++) {
      const index = (round + turn) % readings.length;
      const value = await readings[index]();
      if (round > 0) samples[index].push(value);
    }
  }
  return samples.map(median);
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function milliseconds(value: number): string {
  return `${value.toFixed(value < 10 ? 2 : 0)} ms`;
}
