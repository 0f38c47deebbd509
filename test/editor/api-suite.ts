import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../protocol/eventually';

const { commands, languages, window, workspace } = vscode;
const SLIP = 'NetHack: Grayswandr.\n';

/** VS Code calls this inside its extension host. */
export async function run() {
  for (const [title, test] of Object.entries(TESTS)) {
    await test();
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    console.log(`ok - ${title}`);
  }
}

const TESTS: Record<string, () => Promise<void>> = {
  async 'an untitled document is checked, with no set-up'() {
    const document = await workspace.openTextDocument({ content: SLIP, language: 'plaintext' });
    await window.showTextDocument(document);
    await expectFlagged(document, ['Grayswandr']);
  },

  async 'config files get their language by name'() {
    for (const name of [
      '.nethackrc',
      'defaults.nh',
      'me.nh367rc',
      '.slashemrc',
      'NetHack Defaults.txt',
    ]) {
      const document = await workspace.openTextDocument(await write(name, ''));
      assert.equal(document.languageId, 'nethackrc', name);
    }
  },

  async 'a line of a config file can be commented out'() {
    const document = await show('comment.nethackrc', 'OPTIONS=race:hobbit\n');
    await expectFlagged(document, ['hobbit']);
    await commands.executeCommand('editor.action.commentLine');
    await eventually(() => assert.equal(document.getText(), '# OPTIONS=race:hobbit\n'));
    await expectFlagged(document, []);
  },

  async 'a changed setting applies at once'() {
    const document = await show('setting.md', SLIP);
    await expectFlagged(document, ['Grayswandr']);
    await workspace.getConfiguration('nethack').update('words', ['Grayswandr']);
    await expectFlagged(document, []);
    await workspace.getConfiguration('nethack').update('words', undefined);
    await expectFlagged(document, ['Grayswandr']);
  },

  async 'a new project file applies at once, and has a schema'() {
    const document = await show('project/run.md', SLIP);
    await expectFlagged(document, ['Grayswandr']);
    await write('project/.nethack-lsp.json', '{ "words": ["Grayswandr"] }');
    await expectFlagged(document, []);
    await expectFlagged(await show('other/.nethack-lsp.json', '{ "game": "4.0" }'), ['"4.0"']);
  },

  async '"Fix All" corrects every slip'() {
    const document = await show('all.md', `${SLIP}The Eye of Aethiopica.\n`);
    await expectFlagged(document, ['Grayswandr', 'Eye of Aethiopica']);
    await commands.executeCommand('editor.action.fixAll');
    const fixed = 'NetHack: Grayswandir.\nThe Eye of the Aethiopica.\n';
    await eventually(() => assert.equal(document.getText(), fixed));
  },

  async 'checks can be turned on and off in a file'() {
    const document = await show('toggle.md', 'My Excalibir.\n');
    await commands.executeCommand('nethack.toggle');
    await expectFlagged(document, ['Excalibir']);
    await commands.executeCommand('nethack.toggle');
    await expectFlagged(document, []);
  },

  async 'a name can be looked up, and the weapons compared, for the character'() {
    await show('hero.md', 'Val-Dwa-Fem-Law\n');
    await commands.executeCommand('cursorBottom');
    await commands.executeCommand('nethack.compareWeapons');
    await expectPage(/Valkyrie.*Grayswandir.*Sting/s);
    await commands.executeCommand('nethack.lookUp', 'Magicbane');
    await expectPage(/^\*\*Magicbane\*\*.*athame/s);
  },
};

async function write(name: string, text: string) {
  const uri = vscode.Uri.joinPath(workspace.workspaceFolders?.[0].uri as vscode.Uri, name);
  await workspace.fs.writeFile(uri, Buffer.from(text));
  return uri;
}

async function show(name: string, text: string) {
  return (await window.showTextDocument(await write(name, text))).document;
}

function expectFlagged(document: vscode.TextDocument, expected: string[]) {
  return eventually(() => {
    const flagged = languages
      .getDiagnostics(document.uri)
      .map(({ range }) => document.getText(range));
    assert.deepEqual(flagged, expected);
  });
}

function expectPage(pattern: RegExp) {
  return eventually(() => {
    const pages = workspace.textDocuments.filter(({ uri }) => uri.scheme === 'nethack-card');
    assert.match(pages.at(-1)?.getText() ?? '', pattern);
  });
}
