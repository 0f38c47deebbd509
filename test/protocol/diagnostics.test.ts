import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { CancellationTokenSource, type PublishDiagnosticsParams } from 'vscode-languageserver';
import { eventually } from './eventually';
import { ROOT } from './files';
import { connect } from './session';

const PUBLISH = 'textDocument/publishDiagnostics';

test('a diagnostic has UTF-16 columns, its rule and a link to the rule', async (t) => {
  const client = await connect(t);
  const file = client.open('/notes/run.md', '# NetHack\r\n🗡é Grayswandr\r\n');
  const [diagnostic, ...others] = await file.diagnostics();
  assert.deepEqual(others, []);
  assert.deepEqual(diagnostic.range, {
    start: { line: 1, character: 4 },
    end: { line: 1, character: 14 },
  });
  assert.equal(diagnostic.code, 'misspelled-name');
  assert.equal(diagnostic.severity, 2);
  const link = new URL(diagnostic.codeDescription?.href ?? '');
  assert.equal(fileURLToPath(link), `${ROOT}/docs/rules.md`);
  assert.equal(link.hash, '#misspelled-name');
  assert.deepEqual(client.all(PUBLISH), []);
});

test('a client that cannot pull is pushed diagnostics on open, change and close', async (t) => {
  const client = await connect(t, { capabilities: {} });
  const file = client.open('/notes/run.md', 'NetHack: Grayswandr.\n');
  file.type('Also Magicbain.\n');
  file.close();
  const pushed = () =>
    client
      .all<PublishDiagnosticsParams>(PUBLISH)
      .map((each) => [each.version, each.diagnostics.length]);
  await eventually(() =>
    assert.deepEqual(pushed(), [
      [1, 1],
      [2, 2],
      [undefined, 0],
    ]),
  );
});

test('a name still being typed is no finding until the user moves on', async (t) => {
  const client = await connect(t);
  const ranged = client.open('/notes/a.md', 'NetHack: Grayswand');
  const whole = client.open('/notes/b.md', 'NetHack: Grayswand\nand more');
  ranged.type('i');
  whole.change({ text: 'NetHack: Grayswandi\nand more' });
  assert.deepEqual([await ranged.flagged(), await whole.flagged()], [[], []]);
  ranged.type(' ');
  whole.change({ text: 'NetHack: Grayswandi\nand more!' });
  assert.deepEqual(
    [await ranged.flagged(), await whole.flagged()],
    [['Grayswandi'], ['Grayswandi']],
  );
});

test('ranged, batched and whole-text changes give the findings of a fresh open', async (t) => {
  const client = await connect(t);
  const piece = fc.constantFrom(
    '',
    ' ',
    '\n',
    '\r\n',
    'Eye of',
    'Aethiopica',
    'Magicbain',
    'a',
    '`',
  );
  const change = fc.tuple(fc.nat(60), fc.nat(8), piece);
  const steps = fc.array(fc.tuple(fc.boolean(), fc.array(change, { minLength: 1, maxLength: 3 })));
  const property = fc.asyncProperty(steps, async (steps) => {
    const file = client.open('/nethack/a.md', 'The Eye of Aethiopica\nand Grayswandr, Magicbane.');
    for (const [isWhole, changes] of steps) {
      const ranged = changes.map(([start, length, text]) => {
        const [from, to] = [start, start + length].map((at) => file.document.positionAt(at));
        return { range: { start: from, end: to }, text };
      });
      if (isWhole) file.apply([{ range: ranged[0].range, newText: ranged[0].text }]);
      else file.change(...ranged);
      await file.diagnostics();
    }
    file.type('\n.');
    const fresh = client.open('/nethack/b.md', file.text);
    assert.deepEqual(await file.diagnostics(), await fresh.diagnostics());
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a config file is known by its language or by its name', async (t) => {
  const client = await connect(t);
  const text = 'OPTIONS=race:hobbit\n';
  assert.deepEqual(await client.open('/home/rc', text, 'nethackrc').flagged(), ['hobbit']);
  assert.deepEqual(await client.open('/home/.nethackrc', text, 'conf').flagged(), ['hobbit']);
  assert.deepEqual(await client.open('/home/rc.txt', text, 'plaintext').flagged(), []);
});

test('plain text is not read as Markdown', async (t) => {
  const client = await connect(t);
  const text = 'NetHack: `Grayswandr`';
  assert.deepEqual(await client.open('/notes/a.md', text, 'markdown').flagged(), []);
  assert.deepEqual(await client.open('/notes/b.md', text, 'plaintext').flagged(), ['Grayswandr']);
});

test('untitled and remote documents are checked', async (t) => {
  const client = await connect(t);
  for (const uri of [
    'untitled:Untitled-1',
    'vscode-vfs://host/a%20b/100%.md',
    'ssh://host/run.md',
  ]) {
    assert.deepEqual(await client.open(uri, 'NetHack: Grayswandr.').flagged(), ['Grayswandr']);
  }
});

test('the server goes on after failing, cancelled and closed-document requests', async (t) => {
  const client = await connect(t);
  const file = client.open('/notes/run.md', 'NetHack: Grayswandr and Magicbane.');
  const closed = client.open('/notes/closed.md', file.text);
  closed.close();
  closed.type('more');
  assert.deepEqual(await closed.diagnostics(), []);
  assert.equal(await closed.request('hover', { position: { line: 0, character: 27 } }), null);

  await assert.rejects(file.request('hover'));
  client.notify('textDocument/didChange', { textDocument: { uri: file.uri } });
  const cancellation = new CancellationTokenSource();
  const params = { textDocument: { uri: file.uri } };
  const cancelled = client.connection.sendRequest(
    'textDocument/diagnostic',
    params,
    cancellation.token,
  );
  cancellation.cancel();
  await Promise.allSettled([cancelled]);

  assert.deepEqual(await file.flagged(), ['Grayswandr']);
});
