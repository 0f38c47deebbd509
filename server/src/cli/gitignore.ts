import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import type { Ignore } from 'ignore';
import { foldersUpward } from '../project/find';

/** The `.gitignore` files that bear on a folder, the nearest first. */
export type Ignores = readonly { readonly folder: string; readonly rules: Ignore }[];

/** The rules from above the folder, as far up as the top of its repository. */
export function ignoresAbove(folder: string): Ignores {
  const ancestors = foldersUpward(folder);
  const top = ancestors.findIndex((ancestor) => existsSync(join(ancestor, '.git')));
  return ancestors.slice(1, top + 1).flatMap(ignoresOf);
}

/** The rules for the entries of a folder that is walked, given the rules from above it. */
export function ignoresWithin(folder: string, above: Ignores): Ignores {
  // The user, or a nearer file, has overruled a file that ignores this whole folder.
  return [...ignoresOf(folder), ...above.filter((file) => !isIgnored(folder, true, [file]))];
}

export function isIgnored(path: string, isFolder: boolean, ignores: Ignores): boolean {
  for (const { folder, rules } of ignores) {
    const inside = relative(folder, path).replaceAll(sep, '/');
    const { ignored, unignored } = rules.test(isFolder ? `${inside}/` : inside);
    if (ignored || unignored) return ignored;
  }
  return false;
}

function ignoresOf(folder: string): Ignores {
  const path = join(folder, '.gitignore');
  if (!existsSync(path)) return [];
  const ignore: typeof import('ignore') = require('ignore');
  const rules = ignore({ ignoreCase: false, allowRelativePaths: true });
  return [{ folder: resolve(folder), rules: rules.add(readFileSync(path, 'utf8')) }];
}
