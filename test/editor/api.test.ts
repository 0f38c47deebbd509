import { join } from 'node:path';
import { test } from 'node:test';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { ROOT, scratchFolder } from '../protocol/files';
import { findProgram } from './programs';

test('the suite passes inside the extension host', async () => {
  // Inside the checkout, the suite gets the extension's own instance of the API.
  const extensionTestsPath = join(ROOT, '.cache/api-suite.js');
  await build({
    entryPoints: [join(__dirname, 'api-suite.ts')],
    outfile: extensionTestsPath,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  await runTests({
    // Without code-server, desktop VS Code is downloaded.
    vscodeExecutablePath: findProgram('code-server') && join(__dirname, 'launcher'),
    extensionDevelopmentPath: ROOT,
    extensionTestsPath,
    launchArgs: [scratchFolder()],
  });
});
