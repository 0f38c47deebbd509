import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { kindOf } from '../core/file-kind';
import { type Ignores, ignoresAbove, ignoresWithin, isIgnored } from './gitignore';
import { STDIN } from './read';
import { complain, showProgress } from './terminal';

const NEVER_ENTERED = new Set(['.git', '.hg', '.svn', 'node_modules']);
/** Emacs marks a file that it has open with a dangling link of this prefix. */
const EMACS_LOCK = '.#';

/** Each named file, and the notes and config files in each named folder, once and in order. */
export function filesIn(
  paths: readonly string[],
  fail: (path: string, error: unknown) => void,
): string[] {
  const files = new Map<string, string>();

  function add(path: string): void {
    const key = resolve(path);
    if (!files.has(key)) files.set(key, path);
  }

  function walk(folder: string, root: string, above?: Ignores): void {
    showProgress(() => `Found ${files.size} files…`);
    try {
      const entries = readdirSync(folder, { withFileTypes: true }).sort(byName);
      const isRepository = entries.some((entry) => entry.name === '.git');
      const ignores = ignoresWithin(folder, isRepository ? [] : (above ?? ignoresAbove(folder)));
      for (const entry of entries) {
        if (NEVER_ENTERED.has(entry.name) || entry.name.startsWith(EMACS_LOCK)) continue;
        const path = join(folder, entry.name);
        const isLinkToFolder = entry.isSymbolicLink() && isFolder(path);
        const isWanted = entry.isDirectory() || isLinkToFolder || kindOf(path);
        if (!isWanted || isIgnored(path, entry.isDirectory(), ignores)) continue;
        if (entry.isDirectory()) walk(path, root, ignores);
        else if (isLinkToFolder) passLink(path, root);
        else if (entry.isFile() || entry.isSymbolicLink()) add(path);
        else complain(`${path}: Skipped, as it is not a regular file.`);
      }
    } catch (error) {
      fail(folder, error);
    }
  }

  for (const path of paths) {
    if (path !== STDIN && isFolder(path)) walk(path, path);
    else add(path);
  }
  return [...files.values()];
}

/** Such a link may loop, or lead `--fix` far from the folder that was named, so none is followed. */
function passLink(link: string, root: string): void {
  const isWalkedAnyway = (realpathSync(link) + sep).startsWith(realpathSync(root) + sep);
  if (!isWalkedAnyway) complain(`${link}: Skipped a link to a folder. Name it to check it.`);
}

/** What cannot be looked at counts as a file, so that reading it reports the reason. */
function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function byName(a: Dirent, b: Dirent): number {
  return a.name < b.name ? -1 : 1;
}
