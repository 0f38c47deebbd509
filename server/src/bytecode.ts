import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** With this variable set, a run leaves the bytecode of all that it used. The build sets it. */
export const RECORD_VARIABLE = 'NETHACK_LSP_RECORD_BYTECODE';

/**
 * Like `require` for a bundle in `dist/`, but takes the bytecode that the build left beside it,
 * since compiling is a third of start-up. V8 ignores bytecode from another version of itself.
 */
export function requireBundle(name: string): unknown {
  const path = join(__dirname, name);
  const script = scriptOf(path);
  if (process.env[RECORD_VARIABLE]) {
    process.on('exit', () => writeFileSync(bytecodePathOf(path), script.createCachedData()));
  }
  const loaded = { exports: {} };
  script.runInThisContext()(loaded, require, __dirname, path);
  return loaded.exports;
}

export function scriptOf(path: string): Script {
  const bytecode = bytecodePathOf(path);
  const source = `(function (module, require, __dirname, __filename) {${readFileSync(path, 'ascii')}\n})`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  return new Script(source, { filename: path, cachedData });
}

function bytecodePathOf(path: string): string {
  return `${path}.bytecode`;
}
