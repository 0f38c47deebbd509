import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from './refusal';

/**
 * Puts new bytes in a file in one step, keeping its mode, its owner and any symlink to it. If that
 * fails, the old file is whole. (The usual library, write-file-atomic, takes a short
 * write on a full disk for success.)
 */
export function replaceFile(path: string, before: Buffer, after: Buffer): void {
  const target = fs.realpathSync(path);
  const stats = fs.statSync(target);
  if (!stats.isFile()) throw new Refusal('It is not a regular file.');
  if (stats.nlink > 1) throw new Refusal('It has other hard links, which a fix would break.');
  if (!(stats.mode & 0o222)) throw new Refusal('It is read-only.');
  fs.accessSync(target, fs.constants.W_OK);

  const temporary = join(dirname(target), `.fix-${process.pid}-${Date.now()}.tmp`);
  try {
    fs.writeFileSync(temporary, after, { flag: 'wx', mode: 0o600, flush: true });
    fs.chownSync(temporary, stats.uid, stats.gid);
    fs.chmodSync(temporary, stats.mode);
    if (!fs.readFileSync(target).equals(before)) throw new Refusal('It changed during the check.');
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
