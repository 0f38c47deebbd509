import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';

/** `#define NAME value`, where the value holds a number and is no list, string or cast to a pointer. */
const CONSTANT = /^[ \t]*#define \w+ (?=.*\b\d)[^{,"*\n]*$/gm;

/**
 * One C file of a checkout, with the game's default switches applied and its macros expanded.
 * Numeric constants keep their names, since `SPFX_INTEL` says more than `4`. Headers that the build
 * generates and the system's own count as empty, so the result is the same on every machine.
 */
export function preprocess(checkout: string, file: string, defines: string[] = []): string {
  const emptyHeaders = mkdtempSync(join(tmpdir(), 'nethack-lsp-'));
  try {
    const flags = [
      ...defines.map((name) => `-D${name}`),
      `-I${resolve(checkout, 'include')}`,
      `-I${emptyHeaders}`,
      resolve(checkout, file),
    ];
    for (const header of missingHeaders(flags)) {
      const path = join(emptyHeaders, header);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, '');
    }
    const withMacros = cpp(['-fdirectives-only', ...flags]);
    return cpp(['-P', '-'], withMacros.replace(CONSTANT, ''));
  } finally {
    rmSync(emptyHeaders, { recursive: true });
  }
}

/** In a dependency list, the headers that were found have absolute paths. */
function missingHeaders(flags: string[]): string[] {
  const dependencies = cpp(['-M', '-MG', ...flags]).split(/(?<!\\)\s+/);
  return dependencies.filter((path) => path.endsWith('.h') && !isAbsolute(path));
}

function cpp(flags: string[], input = ''): string {
  return execFileSync('cpp', ['-w', '-undef', '-nostdinc', '-std=gnu99', ...flags], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: 'pipe',
  });
}
