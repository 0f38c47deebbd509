import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { hexOf } from '../server/src/cli/terminal';
import { BUNDLING } from './bundling';
import { recordBytecode } from './bytecode';
import { writeDictionary } from './dictionary';
import { buildLexicon } from './lexicon';
import { writeNotices } from './notices';
import { writeProjectSchema } from './project-schema';

/** The bundles in `dist/`, by name, with their entries. */
const BUNDLES = {
  'nethack-lsp': 'server/src/node.ts',
  worker: 'server/src/worker.ts',
  server: 'server/src/lsp/hosts.ts',
  cli: 'server/src/cli/main.ts',
  client: 'client/src/main.ts',
  re2js: 'node_modules/re2js/build/index.js',
};

/** The bundle behind each `require` of the bin, so that neither part pays to load the other. */
const PROGRAMS = new Map([
  ['./lsp/node', 'server.js'],
  ['./cli/main', 'cli.js'],
]);

async function main(): Promise<void> {
  buildLexicon();
  rmSync('dist', { recursive: true, force: true });
  const tables = new Set<string>();
  const { metafile } = await build({
    entryPoints: BUNDLES,
    outdir: 'dist',
    ...BUNDLING,
    metafile: true,
    external: ['vscode'],
    // The server and the client each hold their browser side too.
    conditions: ['browser'],
    plugins: [loadOnFirstUse(tables), deferUnusedModules()],
  });
  for (const bundle of Object.keys(metafile.outputs)) escapeToAscii(bundle);
  for (const table of tables) shipTable(table);
  writeNotices(Object.keys(metafile.inputs));
  writeDictionary();
  writeProjectSchema();
  await recordBytecode();
}

/** Keeps the programs, re2js and each required data table out of a bundle, and notes the tables. */
function loadOnFirstUse(tables: Set<string>): Plugin {
  return {
    name: 'load-on-first-use',
    setup(bundler) {
      bundler.onResolve({ filter: /^re2js$/ }, () => ({ path: './re2js.js', external: true }));
      bundler.onResolve({ filter: /\.json$/ }, ({ path, kind, resolveDir }) => {
        const table = relative('.', resolve(resolveDir, path)).replaceAll('\\', '/');
        if (kind !== 'require-call' || !table.startsWith('data/')) return undefined;
        tables.add(table);
        return { path: `./${table}`, external: true };
      });
      bundler.onResolve({ filter: /^\.\/(lsp|cli)\// }, ({ path }) => {
        const program = PROGRAMS.get(path);
        return program ? { path: program, namespace: 'program' } : undefined;
      });
      bundler.onLoad({ filter: /./, namespace: 'program' }, ({ path }) => ({
        contents: `module.exports = require('./bytecode').requireBundle('${path}');`,
        resolveDir: 'server/src',
      }));
    },
  };
}

/** The LSP server library requires these two for helpers that the server never calls. */
function deferUnusedModules(): Plugin {
  return {
    name: 'defer-unused-modules',
    setup(bundler) {
      bundler.onResolve({ filter: /^(child_process|crypto)$/ }, ({ path, importer }) =>
        /vscode-(languageserver|jsonrpc)[\\/]/.test(importer)
          ? { path, namespace: 'deferred' }
          : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({
        contents: `module.exports = new Proxy({}, { get: (_, key) => require('node:${path}')[key] });`,
      }));
    },
  };
}

/** esbuild leaves regular expressions as written, and one “ doubles the size of the text in memory. */
function escapeToAscii(bundle: string): void {
  const escaped = (unit: string): string => `\\u${hexOf(unit)}`;
  writeFileSync(bundle, readFileSync(bundle, 'utf8').replace(/[\x80-\uffff]/g, escaped));
}

function shipTable(table: string): void {
  const target = join('dist', table);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, JSON.stringify(JSON.parse(readFileSync(table, 'utf8'))));
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
