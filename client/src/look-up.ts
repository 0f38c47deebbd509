import { commands, type Disposable, Uri, ViewColumn, window, workspace } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import type { Place } from '../../server/src/lsp/protocol';
import { ask, cursorOf, servedEditor } from './requests';

/** A page's URI holds its Markdown, so a preview comes back whole after a reload. */
const SCHEME = 'nethack-card';

/** The commands that show a card beside the editor, or a table in its full width. */
export function offerLookUps(client: BaseLanguageClient): Disposable[] {
  return [
    workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query }) => query,
    }),
    commands.registerCommand('nethack.lookUp', async (given?: unknown) => {
      const place = here();
      const name = typeof given === 'string' ? given : await pickName(client, place);
      const card = name && (await ask(client, 'nethack/card', { ...place, name }));
      if (card) await preview(name, card, ViewColumn.Beside);
    }),
    commands.registerCommand('nethack.compareWeapons', async () =>
      preview('Artifact weapons', await ask(client, 'nethack/weapons', here()), ViewColumn.Active),
    ),
  ];
}

function here(): Place {
  const editor = servedEditor();
  return { cursor: editor && cursorOf(editor) };
}

async function pickName(client: BaseLanguageClient, place: Place): Promise<string | undefined> {
  const options = { placeHolder: 'Look up an artifact or a race', matchOnDescription: true };
  return (await window.showQuickPick(ask(client, 'nethack/names', place), options))?.label;
}

async function preview(title: string, markdown: string, viewColumn: ViewColumn): Promise<void> {
  const page = Uri.from({ scheme: SCHEME, path: `/${title}.md`, query: markdown });
  // Unlike the usual preview, this one stays on its page when the user goes back to their notes.
  await commands.executeCommand('vscode.openWith', page, 'vscode.markdown.preview.editor', {
    viewColumn,
    preview: true,
  });
}
