import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { eventually } from '../protocol/eventually';
import { Editor } from './editor';

let editor: Editor;
before(async () => {
  const files = {
    'README.md': 'Grayscale images.\n\n',
    'notes.md': '# NetHack\n\nAethelred had the Eye of the Aethiopica.\n\n',
    'run.md': '<!-- nethack: game=3.4.3 -->\n\nVal-Dwa-Fem-Law\n',
  };
  editor = await Editor.start(files, { viewport: { width: 1280, height: 720 } });
});
after(() => editor.close());

function expectSuggestions(labels: string[]) {
  return eventually(async () => {
    const shown = await editor.suggestions.locator('.label-name').allTextContents();
    assert.deepEqual(shown.sort(), labels);
  });
}

/** The body of the preview that holds this text. */
function pageWith(text: RegExp) {
  return eventually(async () => {
    const bodies = editor.page
      .frames()
      .map((frame) => frame.locator('body.vscode-body', { hasText: text }));
    const counts = await Promise.all(bodies.map((body) => body.count()));
    const found = bodies[counts.indexOf(1)];
    assert.ok(found, `No page has ${text}.`);
    return found;
  });
}

test("Ctrl+Space offers names beside the document's own words", async () => {
  await editor.open('README.md');
  await editor.type('Gra');
  await editor.press('Control+Space');
  await expectSuggestions(['Grayscale', 'Grayswandir']);
  await editor.type('ysw');
  await expectSuggestions(['Grayswandir']);
  await editor.expectDetails('hallucination');
  await editor.press('Enter');
  await editor.expectText('Grayscale images.\n\nGrayswandir');
});

test('the unasked list holds names alone, and Ctrl+Space there adds the words', async () => {
  await editor.open('notes.md');
  // An open list is asked for again when the Markdown extension starts, as if by Ctrl+Space.
  await editor.page.locator('.monaco-breadcrumbs', { hasText: '# NetHack' }).waitFor();
  await editor.type('Aeth');
  await expectSuggestions(['Eye of the Aethiopica']);
  await editor.press('Escape');
  await editor.press('Control+Space');
  await expectSuggestions(['Aethelred', 'Aethiopica', 'Eye of the Aethiopica']);
  await editor.press('Escape');
});

test('a slip is looked up, and from its page the weapons are compared for the notes', async () => {
  await editor.open('run.md');
  await editor.run('NetHack: Look Up a Name');
  await editor.page.getByPlaceholder('Look up an artifact').waitFor();
  await editor.type('greyswandir');
  await editor.page.locator('.quick-input-list .focused', { hasText: 'Grayswandir' }).waitFor();
  await editor.press('Enter');
  await pageWith(/Grayswandir is yours to use/);

  await editor.run('NetHack: Compare Artifact Weapons');
  const page = await pageWith(/NetHack 3\.4\.3 · for a lawful female dwarven Valkyrie/);
  assert.equal(await editor.page.locator('.editor-group-container').count(), 2);
  const fits = (table: Element) => table.getBoundingClientRect().right <= window.innerWidth;
  assert.ok(await page.locator('table').evaluate(fits));
});
