import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

const runner = require.resolve('vscode-tmgrammar-test/dist/unit.js');

test('the grammar gives the scopes marked in test/grammar', () => {
  const files = readdirSync('test/grammar').map((name) => `test/grammar/${name}`);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [runner, '--grammar', 'syntaxes/nethackrc.tmLanguage.json', ...files],
    { encoding: 'utf8' },
  );
  assert.equal(status, 0, stdout + stderr);
  for (const file of files) assert.ok(stdout.includes(file), `${file} was not run`);
});
