import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { replaceFile } from './replace-file';
import { Source } from './source';

export function readText(path: string): string {
  return sourceAt(path).text;
}

/** A file that exists keeps its encoding, and is whole if the write fails. */
export function writeText(path: string, text: string): void {
  if (!existsSync(path)) {
    writeFileSync(path, text, { flag: 'wx' });
    return;
  }
  const old = sourceAt(path);
  replaceFile(path, old.bytes, old.edited([{ start: 0, end: old.text.length, text }]).bytes);
}

function sourceAt(path: string): Source {
  return new Source(readFileSync(path), 'plaintext');
}
