import { parseArgs } from 'node:util';
import { launch } from './code-server';

/** Runs a suite in code-server, given the arguments that desktop VS Code takes for it. */
async function main() {
  const { values, positionals } = parseArgs({ strict: false });
  let exit = (_code: number) => {};
  const exited = new Promise<number>((resolve) => {
    exit = resolve;
  });
  const log = (_level: unknown, parts: unknown) => console.log(...[parts].flat());
  const tests = { path: String(values.extensionTestsPath), log, exit };
  const workbench = await launch({ folder: positionals[0], tests });
  const patience = setTimeout(exit, 600_000, 1);
  process.exitCode = await exited;
  clearTimeout(patience);
  await workbench.close();
}

main();
