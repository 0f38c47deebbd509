import {
  commands,
  type Disposable,
  type TextEditor,
  Uri,
  ViewColumn,
  window,
  workspace,
} from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import type { Place } from '../../server/src/lsp/protocol';
import { ask, cursorOf, servedEditor } from './requests';

/** A page's URI holds its Markdown, so a preview comes back whole after a reload. */
const SCHEME = 'nethack-card';

/** The commands that show a card or a table beside the editor. */
export function offerLookUps(client: BaseLanguageClient): Disposable[] {
  // The focus may be on a page or in another kind of file, which has no game or character.
  let last: TextEditor | undefined;
  const here = (): Place => {
    const editor = servedEditor();
    if (editor && editor.document.uri.scheme !== SCHEME) last = editor;
    return { cursor: last && cursorOf(last) };
  };
  here();
  return [
    window.onDidChangeActiveTextEditor(here),
    workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query }) => query,
    }),
    commands.registerCommand('nethack.lookUp', async (given?: unknown) => {
      const place = here();
      const name = typeof given === 'string' ? given : await pickName(client, place);
      const card = name && (await ask(client, 'nethack/card', { ...place, name }));
      if (card) await preview(name, card);
    }),
    commands.registerCommand('nethack.compareWeapons', async () =>
      preview('Artifact weapons', await ask(client, 'nethack/weapons', here())),
    ),
  ];
}

function pickName(client: BaseLanguageClient, place: Place): Promise<string | undefined> {
  const picker = window.createQuickPick();
  picker.placeholder = 'Look up an artifact, a race, a character or a rule';
  picker.matchOnDescription = true;
  const fill = async (typed: string): Promise<void> => {
    const items = await ask(client, 'nethack/names', { ...place, typed });
    if (typed === picker.value) picker.items = items;
  };
  picker.onDidChangeValue(fill);
  picker.show();
  fill('');
  return new Promise<string | undefined>((resolve) => {
    picker.onDidAccept(() => picker.selectedItems[0] && resolve(picker.selectedItems[0].label));
    picker.onDidHide(() => resolve(undefined));
  }).finally(() => picker.dispose());
}

async function preview(title: string, markdown: string): Promise<void> {
  const page = Uri.from({ scheme: SCHEME, path: `/${title}.md`, query: markdown });
  // Unlike the usual preview, this one stays on its page when the user goes back to their notes.
  await commands.executeCommand('vscode.openWith', page, 'vscode.markdown.preview.editor', {
    viewColumn: window.activeTextEditor ? ViewColumn.Beside : ViewColumn.Active,
    preview: true,
  });
}
