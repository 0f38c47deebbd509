import { join } from 'node:path';
import { ROOT } from '../protocol/files';
import { Editor } from './editor';

const NOTES = `# Valkyrie run

Val-Dwa-Fem-Law

- Got Mjollnir at the Minetown altar, and it is +2 now.
- One wish left. Grayswandir, or the Eye of Aethiopica?
`;

/** Takes the README's picture in the real editor. */
async function main() {
  const settings = { 'workbench.colorTheme': 'Dark Modern', 'editor.hover.above': false };
  const viewport = { width: 900, height: 420 };
  const editor = await Editor.start({ 'run.md': NOTES }, { settings, viewport, scale: 1.5 });
  try {
    await editor.open('run.md');
    await editor.press('Control+b');
    await editor.expectUnderlines(1);
    await editor.hover('Grayswandir', 'silver saber');
    const path = join(ROOT, 'docs/screenshot.png');
    await editor.page.locator('.part.editor').screenshot({ path, animations: 'disabled' });
  } finally {
    await editor.close();
  }
}

main();
