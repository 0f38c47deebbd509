import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PROJECT_FILE } from './name';

/** The path of the nearest project file, in this folder or above it. Needs Node. */
export function findProjectFile(folder: string): string | undefined {
  return foldersUpward(folder)
    .map((ancestor) => join(ancestor, PROJECT_FILE))
    .find((path) => existsSync(path));
}

/** The folder, its parent and so on up to the root, as absolute paths. */
export function foldersUpward(folder: string): string[] {
  const path = resolve(folder);
  const parent = dirname(path);
  return parent === path ? [path] : [path, ...foldersUpward(parent)];
}
