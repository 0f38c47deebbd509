import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/**
 * Like `require` for a bundle in `dist/`, but takes the bytecode that the build left beside it,
 * since compiling is a third of start-up. V8 ignores bytecode from another version of itself.
 */
export function requireBundle(name: string): unknown {
  const path = join(__dirname, name);
  const loaded = { exports: {} };
  scriptOf(path).runInThisContext()(loaded, require, __dirname, path);
  return loaded.exports;
}

export function scriptOf(path: string): Script {
  const bytecode = bytecodePathOf(path);
  const source = `(function (module, require, __dirname, __filename) {${readFileSync(path, 'utf8')}\n})`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  return new Script(source, { filename: path, cachedData });
}

export function bytecodePathOf(path: string): string {
  return `${path}.bytecode`;
}
