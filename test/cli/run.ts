import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../protocol/files';

const BIN = join(ROOT, 'dist/nethack-lsp.js');

export const SLIP = 'NetHack: I found the Eye of Aethiopica today.\n';
export const MENDED = 'NetHack: I found the Eye of the Aethiopica today.\n';

/** For tests of links, modes, pipes and shells. */
export const POSIX = { skip: process.platform === 'win32' };

/** Runs the built command line. */
export function run(args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    timeout: 60_000,
    maxBuffer: 1 << 26,
    ...options,
    env: { ...process.env, NO_COLOR: '', FORCE_COLOR: '', TERM: 'xterm', ...options.env },
  });
  return { status, stdout: String(stdout), stderr: String(stderr) };
}

/** Runs a shell script in which `cli` is the built command line. */
export function runInShell(cwd: string, script: string) {
  const prelude = 'node=$0 bin=$1; cli() { "$node" "$bin" "$@"; }';
  const args = ['-c', `${prelude}; ${script}`, process.execPath, BIN];
  return spawnSync('sh', args, { cwd, encoding: 'utf8', timeout: 60_000 });
}

/** Checks in a folder, and gives each finding as `file:line:column rule`. */
export function places(cwd: string, ...args: string[]): string[] {
  const findings = JSON.parse(run(['check', '--format', 'json', ...args], { cwd }).stdout);
  return findings.map(
    ({ file, line, column, rule }) => `${file.replaceAll('\\', '/')}:${line}:${column} ${rule}`,
  );
}

/** The text, and the same text as other programs save it. */
export function savedForms(text: string): Record<string, Buffer> {
  const crlf = text.replaceAll('\n', '\r\n');
  return {
    'UTF-8': Buffer.from(text),
    CRLF: Buffer.from(crlf),
    'CR alone': Buffer.from(text.replaceAll('\n', '\r')),
    'UTF-8 with a byte order mark': Buffer.from(`\uFEFF${text}`),
    'UTF-16LE': Buffer.from(`\uFEFF${crlf}`, 'utf16le'),
    'UTF-16BE': Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(text, 'latin1'),
  };
}
