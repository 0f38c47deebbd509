import assert from 'node:assert/strict';
import { lstatSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { PublishDiagnosticsParams } from 'vscode-languageserver';
import { MODERN } from './client';
import { eventually } from './eventually';
import { scratchFolder } from './files';
import { actionsOn, connect, messages, pick } from './session';

const TEXT = 'NetHack: Grayswandr and Magicbain.\n';
const PROJECT = '.nethack-lsp.json';
const ALLOW = 'Allow "Grayswandr" in this project';

test('initializationOptions apply, bare or inside their section', async (t) => {
  const words = { words: ['Grayswandr'] };
  for (const initializationOptions of [words, { nethack: words }]) {
    const client = await connect(t, { initializationOptions });
    assert.deepEqual(await client.open('/notes/run.md', TEXT).flagged(), ['Magicbain']);
  }
});

test('pushed settings apply at once, and the client is asked to pull again', async (t) => {
  const client = await connect(t, { initializationOptions: { words: ['Grayswandr'] } });
  const file = client.open('/notes/run.md', TEXT);
  client.notify('workspace/didChangeConfiguration', { settings: { nethack: { words: [] } } });
  assert.deepEqual(await file.flagged(), ['Grayswandr', 'Magicbain']);
  assert.equal(client.all('workspace/diagnostic/refresh').length, 1);
});

test('diagnostics do not wait for the settings that the server asked for', async (t) => {
  const capabilities = { ...MODERN, workspace: { configuration: true } };
  const client = await connect(t, { capabilities });
  const answer = new Promise<(sections: unknown[]) => void>((resolve) =>
    client.connection.onRequest('workspace/configuration', () => new Promise(resolve)),
  );
  const file = client.open('/notes/run.md', TEXT);
  assert.deepEqual(await file.flagged(), ['Grayswandr', 'Magicbain']);
  (await answer)([{ notes: 'never' }]);
  await eventually(async () => assert.deepEqual(await file.flagged(), []));
});

test('a bad setting is named once, and checking goes on', async (t) => {
  const settings = { nethack: { game: '[x](command:y)' } };
  const client = await connect(t, { initializationOptions: settings });
  client.notify('workspace/didChangeConfiguration', { settings });
  assert.equal((await client.open('/notes/run.md', TEXT).flagged()).length, 2);
  assert.equal(messages(client).length, 1);
  assert.match(messages(client)[0], /"game" must be/);
  assert.doesNotMatch(messages(client)[0], /\]\(/);
});

test('the nearest project file beats the editor', async (t) => {
  const folder = scratchFolder({
    [PROJECT]: '{ "rules": { "misspelled-name": "off" } }',
    [`a/${PROJECT}`]: '{ "rules": { "misspelled-name": "error" } }',
  });
  const initializationOptions = { rules: { 'misspelled-name': 'info' } };
  const client = await connect(t, { initializationOptions });
  const diagnostics = await client.open(join(folder, 'a/b/run.md'), TEXT).diagnostics();
  assert.deepEqual(
    diagnostics.map(({ severity }) => severity),
    [1, 1],
  );
});

test('a project file that comes and goes is noticed without any help from the client', async (t) => {
  const folder = scratchFolder();
  const client = await connect(t, { capabilities: {} });
  const shown = (count: number) =>
    eventually(() => {
      const last = client.all<PublishDiagnosticsParams>('textDocument/publishDiagnostics').at(-1);
      assert.equal(last?.diagnostics.length, count);
    });
  client.open(join(folder, 'notes/run.md'), TEXT);
  await shown(2);
  writeFileSync(join(folder, PROJECT), '{ "words": ["Magicbain"] }');
  await shown(1);
  rmSync(join(folder, PROJECT));
  await shown(2);
});

test('allowing a word makes a project file in the workspace folder, for every file', async (t) => {
  const folder = scratchFolder();
  const workspaceFolders = [{ name: 'notes', uri: pathToFileURL(folder).href }];
  const client = await connect(t, { workspaceFolders });
  const file = client.open(join(folder, 'runs/a.md'), TEXT);
  const other = client.open(join(folder, 'b.md'), TEXT);
  await pick(client, file, 'Grayswandr', ALLOW);
  assert.deepEqual(JSON.parse(readFileSync(join(folder, PROJECT), 'utf8')), {
    words: ['Grayswandr'],
  });
  assert.notEqual(client.all('workspace/diagnostic/refresh').length, 0);
  assert.deepEqual([await file.flagged(), await other.flagged()], [['Magicbain'], ['Magicbain']]);
});

test('allowing a word keeps the comments and the symlink of a project file', async (t) => {
  const folder = scratchFolder({ 'real.json': '// Mine\n{ "words": ["a"] }\n' });
  symlinkSync('real.json', join(folder, PROJECT));
  const client = await connect(t);
  await pick(client, client.open(join(folder, 'a.md'), TEXT), 'Grayswandr', ALLOW);
  assert.ok(lstatSync(join(folder, PROJECT)).isSymbolicLink());
  assert.equal(
    readFileSync(join(folder, PROJECT), 'utf8'),
    '// Mine\n{ "words": ["a", "Grayswandr"] }\n',
  );
});

test('a broken project file is named with its key, once, and never overwritten', async (t) => {
  const broken = '{ "wrods": [] }';
  const folder = scratchFolder({ [PROJECT]: broken });
  const client = await connect(t);
  const file = client.open(join(folder, 'a.md'), TEXT);
  file.type('more');
  assert.equal((await file.flagged()).length, 2);
  assert.equal(messages(client).length, 1);
  assert.match(messages(client)[0], /\.nethack-lsp\.json.*"wrods"/);
  await pick(client, file, 'Grayswandr', ALLOW);
  assert.match(messages(client)[1], /was not added.*"wrods"/);
  assert.equal(readFileSync(join(folder, PROJECT), 'utf8'), broken);
});

test('a project file keeps its encoding, or its bytes with a message that says why', async (t) => {
  const client = await connect(t);
  const afterAllowing = async (bytes) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, PROJECT), bytes);
    await pick(client, client.open(join(folder, 'a.md'), TEXT), 'Grayswandr', ALLOW);
    return readFileSync(join(folder, PROJECT));
  };
  const wide = await afterAllowing(Buffer.from('\uFEFF{}', 'utf16le'));
  assert.equal(wide.toString('utf16le'), '\uFEFF{"words": ["Grayswandr"]}');
  const stray = Buffer.from('// caf\xe9\n{}', 'latin1');
  assert.deepEqual(await afterAllowing(stray), stray);
  assert.deepEqual(
    messages(client).map((each) => each.endsWith('not saved as UTF-8.')),
    [true],
  );
});

test('an unreadable project file gets a message, and checking goes on', async (t) => {
  const folder = scratchFolder();
  mkdirSync(join(folder, PROJECT));
  const client = await connect(t);
  assert.equal((await client.open(join(folder, 'a.md'), TEXT).flagged()).length, 2);
  assert.equal(messages(client).length, 1);
  assert.match(messages(client)[0], /cannot be read/);
});

test('an untitled document is offered no project file', async (t) => {
  const client = await connect(t);
  const actions = await actionsOn(client.open('untitled:Untitled-1', TEXT), 'Grayswandr');
  const titles = actions.map(({ title }) => title).filter((title) => title.startsWith('Allow'));
  assert.deepEqual(titles, ['Allow "Grayswandr" in this file']);
});

test('in a virtual workspace the client keeps the project file', async (t) => {
  const client = await connect(t, {
    capabilities: { ...MODERN, experimental: { nethack: true } },
    workspaceFolders: [{ name: 'notes', uri: 'memory:/notes' }],
  });
  let kept: { uri: string; text: string } | null = null;
  client.connection.onRequest('nethack/findProjectFile', () => kept);
  client.connection.onRequest('nethack/writeProjectFile', (file: typeof kept) => {
    kept = file;
  });
  const file = client.open('memory:/notes/runs/a.md', TEXT);
  await pick(client, file, 'Grayswandr', ALLOW);
  assert.equal(kept?.uri, `memory:/notes/${PROJECT}`);
  assert.deepEqual(await file.flagged(), ['Magicbain']);
  kept = null;
  client.notify('workspace/didChangeWatchedFiles', { changes: [] });
  assert.deepEqual(await file.flagged(), ['Grayswandr', 'Magicbain']);
});
