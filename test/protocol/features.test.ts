import assert from 'node:assert/strict';
import { test } from 'node:test';
import type * as lsp from 'vscode-languageserver';
import type { DocumentStatus } from '../../server/src/lsp/protocol';
import type { OpenFile } from './client';
import { actionsOn, connect, pick } from './session';

async function hoverOn(file: OpenFile, part: string) {
  const hover = await file.request<lsp.Hover>('hover', { position: file.rangeOf(part).start });
  return { ...(hover.contents as lsp.MarkupContent), over: file.document.getText(hover.range) };
}

/** The suggestions at the end of the file. */
async function suggestions(file: OpenFile, context?: lsp.CompletionContext) {
  const position = file.document.positionAt(file.text.length);
  return (await file.request<lsp.CompletionList>('completion', { position, context })).items;
}

/** The text of each token. */
function tokensOf(file: OpenFile, { data }: lsp.SemanticTokens) {
  const lines = file.text.split(/\r?\n/);
  const tokens = [];
  for (let index = 0, line = 0, column = 0; index < data.length; index += 5) {
    line += data[index];
    column = data[index + 1] + (data[index] ? 0 : column);
    tokens.push(lines[line].slice(column, column + data[index + 2]));
  }
  return tokens;
}

test('a hover is Markdown or plain text, as the client wishes', async (t) => {
  const text = 'NetHack: my Grayswandir';
  const rich = await hoverOn((await connect(t)).open('/notes/a.md', text), 'swandir');
  assert.deepEqual([rich.kind, rich.over], ['markdown', 'Grayswandir']);
  assert.match(rich.value, /\*\*Grayswandir\*\*.*silver saber/s);
  const bare = await connect(t, { capabilities: {} });
  const plain = await hoverOn(bare.open('/notes/a.md', text), 'swandir');
  assert.equal(plain.kind, 'plaintext');
  assert.match(plain.value, /^Grayswandir[^*]*silver saber[^*]*$/);
});

test('a completion replaces the words typed, and survives the filter of an editor', async (t) => {
  const client = await connect(t);
  for (const [typed, completed, languageId] of [
    ['NetHack: the Aeth', 'NetHack: the Eye of the Aethiopica', 'markdown'],
    ['NetHack: the Staff of Ae', 'NetHack: the Staff of Aesculapius', 'plaintext'],
    ['OPTIONS=race:gn', 'OPTIONS=race:gnome', 'nethackrc'],
  ]) {
    const file = client.open('untitled:1', typed, languageId);
    const [first] = await suggestions(file);
    const edit = first.textEdit as lsp.TextEdit;
    assert.ok(first.filterText?.startsWith(file.document.getText(edit.range)));
    file.apply([edit]);
    assert.equal(file.text, completed);
  }
});

test("only our own client gets VS Code's command, and a short form as it is typed", async (t) => {
  for (const [experimental, command, label] of [
    [{ nethack: true }, 'editor.action.triggerSuggest', 'Val'],
    [undefined, undefined, 'Valkyrie'],
  ] as const) {
    const client = await connect(t, { capabilities: { experimental } });
    const first = async (text) =>
      (await suggestions(client.open('untitled:1', text, 'nethackrc')))[0];
    assert.equal((await first('OPTIONS=rol')).command?.command, command);
    assert.equal((await first('OPTIONS=role:Val')).label, label);
  }
});

test('the card comes on resolve, or with the list if the client cannot resolve', async (t) => {
  const client = await connect(t);
  const [item] = await suggestions(client.open('/notes/a.md', 'NetHack: Graysw'));
  assert.equal(item.documentation, undefined);
  const resolved = await client.request<lsp.CompletionItem>('completionItem/resolve', item);
  assert.match((resolved.documentation as lsp.MarkupContent).value, /silver saber/);

  const bare = await connect(t, { capabilities: {} });
  const [inline] = await suggestions(bare.open('/notes/a.md', 'NetHack: Graysw'));
  assert.match((inline.documentation as lsp.MarkupContent).value, /silver saber/);
});

test('punctuation opens a list in a config file, and none in prose', async (t) => {
  const client = await connect(t);
  const colon = { triggerKind: 2, triggerCharacter: ':' } as const;
  const config = await suggestions(client.open('/home/.nethackrc', 'OPTIONS=race:'), colon);
  assert.ok(config.some(({ label }) => label === 'gnome'));
  assert.deepEqual(await suggestions(client.open('/notes/a.md', 'NetHack, my race:'), colon), []);
});

test('the correction is the preferred quick fix', async (t) => {
  const client = await connect(t);
  const file = client.open('/notes/a.md', 'I wore the Eye of Aethiopica.');
  const actions = await actionsOn(file, 'Aethiopica');
  assert.deepEqual(
    actions.filter(({ isPreferred }) => isPreferred),
    [actions[0]],
  );
  await pick(client, file, 'Aethiopica', actions[0].title);
  assert.equal(file.text, 'I wore the Eye of the Aethiopica.');
  assert.deepEqual(await actionsOn(file, 'Aethiopica'), []);
});

test('fix all is a quick fix and a source action', async (t) => {
  const client = await connect(t);
  const text = 'NetHack: Grayswandr\nand the Eye of Aethiopica.';
  const fixed = 'NetHack: Grayswandir\nand the Eye of the Aethiopica.';
  const picked = client.open('/notes/a.md', text);
  await pick(client, picked, 'Grayswandr', 'Fix all in this file');
  assert.equal(picked.text, fixed);

  const saved = client.open('/notes/b.md', text);
  const actions = await actionsOn(saved, 'NetHack', ['source.fixAll']);
  assert.deepEqual(
    actions.map(({ kind }) => kind),
    ['source.fixAll.nethack'],
  );
  saved.apply(actions[0].edit?.changes?.[saved.uri] ?? []);
  assert.equal(saved.text, fixed);
  assert.deepEqual(await actionsOn(picked, 'NetHack', ['source.fixAll']), []);
});

test('a client that resolves actions gets the edit of fix all only once it is picked', async (t) => {
  const codeAction = { resolveSupport: { properties: ['edit'] } };
  const client = await connect(t, { capabilities: { textDocument: { codeAction } } });
  const file = client.open('/notes/a.md', 'NetHack: Grayswandr and Mjolnir.');
  const action = (await actionsOn(file, 'Grayswandr')).find(({ title }) => /Fix all/.test(title));
  assert.equal(action.edit, undefined);
  const { edit } = await client.connection.sendRequest('codeAction/resolve', action);
  file.apply(edit.changes[file.uri]);
  assert.equal(file.text, 'NetHack: Grayswandir and Mjollnir.');
});

test('allowing a word in a file silences that word alone', async (t) => {
  const client = await connect(t);
  const file = client.open('/notes/a.md', 'NetHack: Grayswandr and Magicbain.\n');
  await pick(client, file, 'Grayswandr', 'Allow "Grayswandr" in this file');
  assert.deepEqual(await file.flagged(), ['Magicbain']);
});

test('a wrapped name has a token on each line, and a range limits the tokens', async (t) => {
  const client = await connect(t);
  const file = client.open(
    '/notes/a.md',
    '🗡 Magicbane and the Eye of\r\n  the Aethiopica\r\nGrayswandir',
  );
  const all = await file.request<lsp.SemanticTokens>('semanticTokens/full');
  assert.deepEqual(tokensOf(file, all), ['Magicbane', 'Eye of', 'the Aethiopica', 'Grayswandir']);
  const range = file.rangeOf('Grayswandir');
  const some = await file.request<lsp.SemanticTokens>('semanticTokens/range', { range });
  assert.deepEqual(tokensOf(file, some), ['Grayswandir']);
});

test('references find a name in any spelling', async (t) => {
  const client = await connect(t);
  const file = client.open('/notes/a.md', 'Grayswandir, Magicbane, Grayswandr and grayswandir');
  const params = { position: { line: 0, character: 1 }, context: { includeDeclaration: true } };
  const found = await file.request<lsp.Location[]>('references', params);
  const texts = found.map(({ range }) => file.document.getText(range));
  assert.deepEqual(texts, ['Grayswandir', 'Grayswandr', 'grayswandir']);
});

test('a colour has a swatch, and a picked colour is written by its name', async (t) => {
  const client = await connect(t);
  const file = client.open('/home/.nethackrc', 'MENUCOLOR="cursed"=red\nMENUCOLOR="holy"=cyan\n');
  const [red, cyan] = await file.request<lsp.ColorInformation[]>('documentColor');
  assert.equal(file.document.getText(red.range), 'red');
  const params = { range: red.range, color: cyan.color };
  const [picked] = await file.request<lsp.ColorPresentation[]>('colorPresentation', params);
  assert.deepEqual(picked.textEdit, { range: red.range, newText: 'cyan' });
});

test('sections are in the outline and fold', async (t) => {
  const client = await connect(t);
  const text = 'CHOOSE=a,b\n[a]\nOPTIONS=time\nOPTIONS=color\n[b]\nOPTIONS=!time\n';
  const file = client.open('/home/.nethackrc', text);
  const symbols = await file.request<lsp.DocumentSymbol[]>('documentSymbol');
  assert.deepEqual(
    symbols.map(({ name }) => name),
    ['a', 'b'],
  );
  assert.deepEqual(await file.request('foldingRange'), [
    { startLine: 1, endLine: 3 },
    { startLine: 4, endLine: 5 },
  ]);
  assert.equal(await client.open('/notes/a.txt', 'a\n  b\n').request('foldingRange'), null);
});

test("the VS Code client's requests follow the document's text", async (t) => {
  const client = await connect(t);
  const file = client.open('/notes/a.md', 'My Excalibur.\n');
  const status = () => client.request<DocumentStatus>('nethack/status', { uri: file.uri });
  const invites = () =>
    client.request('nethack/invitesCompletion', {
      textDocument: { uri: file.uri },
      position: file.document.positionAt(file.text.length),
    });
  assert.equal((await status()).active, false);

  file.apply([await client.request('nethack/directive', { uri: file.uri, game: 'evilhack' })]);
  const { active, game, chosen } = await status();
  assert.deepEqual([active, game, chosen], [true, 'EvilHack', true]);

  file.type('Graysw');
  assert.equal(await invites(), true);
  file.type('andir');
  assert.equal(await invites(), false);
});

test("with no document open, a look-up uses the settings' game", async (t) => {
  const client = await connect(t, { initializationOptions: { game: 'evilhack' } });
  assert.match(await client.request('nethack/card', { name: 'Magicbane' }), /quarterstaff/);
  assert.equal(await client.request('nethack/card', { name: 'no such name' }), null);
});

test('a look-up offers what a slip, a nickname or a rule stands for', async (t) => {
  const client = await connect(t);
  for (const [typed, meant] of [
    ['greyswandir', ['Grayswandir']],
    ['mojo', ['Mjollnir']],
    ['dwarves', ['dwarf']],
    ['crowning', ['crowning']],
    ['', []],
  ]) {
    const items = await client.request('nethack/names', { typed });
    assert.deepEqual(
      items.filter((item) => item.alwaysShow).map((item) => item.label),
      meant,
    );
  }
});
