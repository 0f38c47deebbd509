import { Editor } from '../editor/editor';
import { findProgram } from '../editor/programs';
import { HOVERED, KB, MB, notesOf, TYPED } from './inputs';
import { type Measure, median, milliseconds, timed } from './timing';

const STARTS = 3;
const REPEATS = 7;
const SIZES = { '10 KB': 10 * KB, '1 MB': MB };

/** What is typed on a new line, the keys that are timed, and what they must bring on the screen. */
const ACTIONS = {
  'key to underline': { line: HOVERED, keys: ['e'], shown: '.squiggly-warning' },
  'keys to hover': {
    line: HOVERED,
    keys: ['Control+k', 'Control+i'],
    shown: '.monaco-hover:not(.hidden) strong',
  },
  'keys to list': { line: TYPED, keys: ['Control+Space'], shown: '.suggest-widget.visible' },
};

/** The measures in a real VS Code. */
export const IN_EDITOR: Record<string, Measure> = {
  async editor(prose) {
    if (!['code-server', 'chromium'].every(findProgram)) {
      return [['Not measured: needs code-server and chromium on PATH', '']];
    }
    const samples = new Map<string, number[]>();
    const note = (name: string, time: number) =>
      samples.set(name, [...(samples.get(name) ?? []), time]);
    // The planted slip is pushed off the screen, so that any underline there is a new one.
    const files = Object.fromEntries(
      Object.entries(SIZES).map(([name, size]) => [
        fileOf(name),
        notesOf(prose, size) + '\n'.repeat(100),
      ]),
    );
    for (let start = 0; start < STARTS; start++) {
      const editor = await Editor.start(files);
      try {
        for (const size of Object.keys(SIZES)) {
          await editor.open(fileOf(size));
          for (const [name, action] of Object.entries(ACTIONS)) {
            for (let count = 0; count < REPEATS; count++) {
              note(`${size}: ${name}`, await timeAction(editor, action));
            }
          }
        }
        for (const [name, time] of await activations(editor)) note(`Activation of ${name}`, time);
      } finally {
        await editor.close();
      }
    }
    return [...samples].map(([name, times]) => [name, milliseconds(median(times))]);
  },
};

function fileOf(size: string): string {
  return `${size.replace(' ', '')}.md`;
}

async function timeAction(editor: Editor, { line, keys, shown }: (typeof ACTIONS)['keys to list']) {
  const { page } = editor;
  const until = (isShown: boolean) =>
    page.waitForFunction(
      ({ shown, isShown }) => !!document.querySelector(shown) === isShown,
      { shown, isShown },
      { polling: 2 },
    );
  await page.keyboard.insertText(line);
  await page.waitForTimeout(500);
  await editor.press('Escape');
  await until(false);
  const time = await timed(async () => {
    for (const key of keys) await editor.press(key);
    await until(true);
  });
  for (const key of ['Escape', 'Shift+Home', 'Delete']) await editor.press(key);
  return time;
}

/** As VS Code reports them, with its own Markdown extension as the peer. */
async function activations(editor: Editor): Promise<[string, number][]> {
  await editor.run('Show Running Extensions');
  const times: [string, number][] = [];
  for (const name of ['NetHack', 'Markdown Language Features']) {
    const row = editor.page.locator('.runtime-extensions-editor .extension', { hasText: name });
    const text = await row.locator('.activation-time').innerText();
    times.push([name, Number(/(\d+)ms/.exec(text)?.[1])]);
  }
  return times;
}
