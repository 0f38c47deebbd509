import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { BUNDLING } from '../../scripts/bundling';
import { once } from '../../server/src/core/memoize';
import { ROOT } from '../protocol/files';

const CACHE = join(ROOT, '.cache/bench');
const JSON_PACKAGE = 'vscode-langservers-extracted';
const JSON_VERSION = '4.10.0';

export const BIN = join(ROOT, 'dist/nethack-lsp.js');

/** Extra certificates add a fixed cost to every start of Node, which would flatter the ratios. */
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

export const floorServer = once(() => {
  const outfile = join(CACHE, 'floor.js');
  buildSync({
    entryPoints: [join(__dirname, 'floor.ts')],
    outfile,
    ...BUNDLING,
  });
  return outfile;
});

/** Microsoft's JSON server, installed on first use. */
export const jsonServer = once(() => {
  const bin = join(CACHE, 'node_modules', JSON_PACKAGE, 'bin/vscode-json-language-server');
  if (!existsSync(bin)) {
    const wanted = `${JSON_PACKAGE}@${JSON_VERSION}`;
    console.error(`Installing ${wanted} into ${CACHE}`);
    execFileSync('npm', ['install', '--prefix', CACHE, '--ignore-scripts', '--silent', wanted]);
  }
  return bin;
});

export const typos = once(() => {
  const command = process.env.TYPOS ?? 'typos';
  if (spawnSync(command, ['--version']).error) {
    throw new Error(`Cannot run "${command}". Put typos on PATH, or set TYPOS to its path.`);
  }
  return command;
});

/** Times a whole run, which must print what is `expected`. */
export function timeRun([command, ...args]: string[], expected: string): number {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(command, args, { env: ENV, maxBuffer: 1 << 28 });
  const time = performance.now() - start;
  if (stdout.includes(expected)) return time;
  throw new Error(`${args.join(' ')} did not print "${expected}". ${stderr}`);
}

export function timeProduct(args: string[], expected: string): number {
  return timeRun([process.execPath, BIN, ...args], expected);
}
