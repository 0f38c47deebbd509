import { setTimeout as pause } from 'node:timers/promises';

/** Repeats a check until it passes; after a minute its failure stands. */
export async function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + 60_000; ; await pause(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
