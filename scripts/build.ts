import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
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

/** What a `require` of these finds in a bundle of its own, so that only its users parse it. */
const SEPARATE = new Map([
  ['./lsp/node', './server.js'],
  ['./cli/main', './cli.js'],
  ['re2js', './re2js.js'],
]);

async function main(): Promise<void> {
  buildLexicon();
  rmSync('dist', { recursive: true, force: true });
  const tables = new Set<string>();
  const { metafile } = await build({
    entryPoints: BUNDLES,
    outdir: 'dist',
    bundle: true,
    minify: true,
    metafile: true,
    platform: 'node',
    target: 'es2023',
    external: ['vscode'],
    // The server and the client each hold their browser side too.
    conditions: ['browser'],
    // The `main` of jsonc-parser hides its imports from a bundler.
    mainFields: ['module', 'main'],
    plugins: [loadOnFirstUse(tables)],
  });
  for (const table of tables) shipTable(table);
  writeNotices(Object.keys(metafile.inputs));
  writeDictionary();
  writeProjectSchema();
}

/** Keeps `SEPARATE` and each required data table out of a bundle, and notes the tables. */
function loadOnFirstUse(tables: Set<string>): Plugin {
  return {
    name: 'load-on-first-use',
    setup(bundler) {
      bundler.onResolve(
        { filter: /\.json$|^re2js$|^\.\/(lsp|cli)\// },
        ({ path, kind, resolveDir }) => {
          const separate = SEPARATE.get(path);
          if (separate) return { path: separate, external: true };
          const table = relative('.', resolve(resolveDir, path)).replaceAll('\\', '/');
          if (kind !== 'require-call' || !/^data\/.*\.json$/.test(table)) return undefined;
          tables.add(table);
          return { path: `./${table}`, external: true };
        },
      );
    },
  };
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
