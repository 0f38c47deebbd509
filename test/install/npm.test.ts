import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { GAMES } from '../../data/games';
import { Client } from '../protocol/client';
import { ROOT, scratchFolder } from '../protocol/files';

const SLIP = 'NetHack: I found Grayswandr.\n';

/** What to hand to `npm install`, for each way to get the package. */
const SOURCES: Record<string, () => string> = {
  'npm pack': () => {
    const folder = scratchFolder();
    run(ROOT, 'npm', 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  // A repository of its own holds the working tree, whether or not that is committed.
  'a git URL': () => {
    const folder = scratchFolder();
    const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    for (const file of files.split('\0').filter((each) => each && existsSync(join(ROOT, each)))) {
      cpSync(join(ROOT, file), join(folder, file));
    }
    run(folder, 'git', 'init');
    run(folder, 'git', 'add', '.');
    run(folder, 'git', '-c', 'user.name=a', '-c', 'user.email=a@example.com', 'commit', '-m', 'a');
    return `git+${pathToFileURL(folder)}`;
  },
};

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 });
}

for (const [way, source] of Object.entries(SOURCES)) {
  test(`installed from ${way}`, async (context) => {
    const folder = scratchFolder({
      'package.json': '{}',
      'run.md': SLIP,
      '.nethackrc': 'OPTIONS=race:hobbit\nMENUCOLOR="(Sting|Magicbain)"=red\n',
    });
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', source());
    const bin = join(folder, 'node_modules/.bin/nethack-lsp');

    await context.test('it brings no other package', () => {
      const installed = readdirSync(join(folder, 'node_modules'));
      assert.deepEqual(
        installed.filter((name) => !name.startsWith('.')),
        ['nethack-lsp'],
      );
    });

    for (const { id, title } of GAMES) {
      await context.test(`check, show and list have the data of ${title}`, () => {
        const cli = (...args: string[]) => run(folder, bin, ...args, '--game', id);
        const findings = cli('check', '--exit-zero', '.');
        assert.match(findings, /^run\.md:1:18: warning/m);
        assert.match(findings, /^\.nethackrc:/m);
        assert.ok(cli('show', 'Excalibur').includes(title));
        assert.match(cli('list', 'races'), /^human /im);
      });
    }

    await context.test('--stdio serves diagnostics', async (served) => {
      const client = new Client([bin, '--stdio']);
      served.after(() => client.process.kill());
      await client.initialize();
      assert.deepEqual(await client.open(join(folder, 'run.md'), SLIP).flagged(), ['Grayswandr']);
    });
  });
}
