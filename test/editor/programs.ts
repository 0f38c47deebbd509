import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The real path of a program on `PATH`. */
export function findProgram(name: string): string | undefined {
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  return path && realpathSync(path);
}

export function requireProgram(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`This test needs "${name}" on PATH. See .ci/run for how to get it.`);
  return path;
}
