import type { BuildOptions } from 'esbuild';

/** How every program is bundled. The benchmark's empty server gets the same. */
export const BUNDLING = {
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'es2023',
  // The `main` of jsonc-parser hides its imports from a bundler.
  mainFields: ['module', 'main'],
} satisfies BuildOptions;
