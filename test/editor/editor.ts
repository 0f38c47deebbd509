import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { eventually } from '../protocol/eventually';
import { scratchFolder } from '../protocol/files';
import { type LaunchOptions, launch } from './code-server';

/** Milliseconds between keys: a pace that no typist keeps up. */
const PACE = 40;

/** VS Code as a user has it: keys and mouse go in, and what is on the screen comes out. */
export class Editor {
  readonly suggestions;
  readonly underlines;
  private file = '';

  /** Opens a new folder with these files. */
  static async start(files: Record<string, string>, options: Omit<LaunchOptions, 'folder'> = {}) {
    const folder = scratchFolder(files);
    const { page, close } = await launch({ folder, ...options });
    const editor = new Editor(page, folder, close);
    if (options.webExtension) await editor.installFrom(options.webExtension);
    return editor;
  }

  private constructor(
    readonly page: Page,
    readonly folder: string,
    readonly close: () => Promise<void>,
  ) {
    this.suggestions = page.locator('.suggest-widget.visible .monaco-list-row');
    this.underlines = page.locator('.squiggly-error, .squiggly-warning, .squiggly-info');
  }

  /** Opens a file at the top of the folder, with the cursor at its end, and waits for the server. */
  async open(file: string) {
    this.file = file;
    await this.page.getByRole('treeitem', { name: file, exact: true }).dblclick();
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${file}"]`).waitFor();
    await this.press('Control+End');
    await this.page.locator('[id="status.languageStatus"] [aria-label*="NetHack: "]').waitFor();
  }

  /** A list has to close by itself before a line end, which on a busy machine takes more than a key. */
  async type(text: string) {
    for (const part of text.split(/(?=\n)/)) {
      if (part.startsWith('\n')) await this.suggestions.first().waitFor({ state: 'hidden' });
      await this.page.keyboard.type(part, { delay: PACE });
    }
  }

  press(key: string) {
    return this.page.keyboard.press(key);
  }

  /** Runs a command from the palette. */
  async run(title: string) {
    await this.press('F1');
    await this.choose(title, '>');
  }

  /** Picks an entry of the open quick pick. */
  async choose(label: string, prefix = '') {
    await this.page.locator('.quick-input-box input:visible').fill(prefix + label);
    await this.page
      .locator('.quick-input-list .monaco-list-row', { hasText: label })
      .first()
      .click();
  }

  /** Rests the mouse on a word until the hover holds `expected`, and gives the hover. */
  async hover(word: string, expected: string | RegExp) {
    const hover = this.page.locator('.monaco-hover:visible', { hasText: expected });
    await eventually(async () => {
      const { x, y } = await this.placeOf(word);
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(x, y, { steps: 2 });
      await hover.waitFor({ timeout: 5000 });
    });
    return hover;
  }

  /** Opens the quick fix menu on a word, and gives the entry with this title. */
  async offerFix(word: string, title: string) {
    const entry = this.page.locator('.action-widget .monaco-list-row', { hasText: title });
    await eventually(async () => {
      await this.press('Escape');
      const { x, y } = await this.placeOf(word);
      await this.page.mouse.click(x, y);
      await this.press('Control+.');
      await entry.waitFor({ timeout: 5000 });
    });
    return entry;
  }

  async fix(word: string, title: string) {
    const entry = await this.offerFix(word, title);
    // The menu ignores the mouse until it has moved.
    await entry.hover({ force: true });
    await entry.click();
  }

  /** Shows the card beside the list. The key is lost if it comes while the list is being refreshed. */
  expectDetails(text: string | RegExp) {
    const details = this.page.locator('.suggest-details:visible');
    return eventually(async () => {
      if ((await details.count()) === 0) await this.press('Control+Space');
      await details.filter({ hasText: text }).waitFor({ timeout: 3000 });
    });
  }

  expectUnderlines(count: number) {
    return eventually(async () => assert.equal(await this.underlines.count(), count));
  }

  /** Saves the file until it holds this text. */
  expectText(text: string) {
    return eventually(async () => {
      await this.press('Control+s');
      assert.equal(readFileSync(join(this.folder, this.file), 'utf8'), text);
    });
  }

  private async installFrom(url: string) {
    await this.page.getByRole('treeitem').first().waitFor();
    await this.run('Install Extension from Location');
    await this.page.getByPlaceholder('Location of the web extension').fill(url);
    await this.press('Enter');
  }

  /** The middle of the first place on the screen that shows this word. */
  private placeOf(word: string) {
    return this.page.evaluate((word) => {
      const lines = document.querySelector('.editor-instance .view-lines') as Node;
      const walker = document.createTreeWalker(lines, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const start = walker.currentNode.textContent?.indexOf(word) ?? -1;
        if (start < 0) continue;
        const range = document.createRange();
        range.setStart(walker.currentNode, start);
        range.setEnd(walker.currentNode, start + word.length);
        const { x, y, width, height } = range.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }
      throw new Error(`"${word}" is not on the screen.`);
    }, word);
  }
}
