import { commands, type Disposable, Uri, window, workspace } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import type { Place } from '../../server/src/lsp/protocol';
import { ask, cursorOf, servedEditor } from './requests';

/** A page's URI holds its Markdown, so a preview comes back whole after a reload. */
const SCHEME = 'nethack-card';

/** The commands that show a card or a table beside the editor. */
export function offerLookUps(client: BaseLanguageClient): Disposable[] {
  return [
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

function here(): Place {
  const editor = servedEditor();
  return { cursor: editor && cursorOf(editor) };
}

async function pickName(client: BaseLanguageClient, place: Place): Promise<string | undefined> {
  const options = { placeHolder: 'Look up an artifact or a race', matchOnDescription: true };
  return (await window.showQuickPick(ask(client, 'nethack/names', place), options))?.label;
}

async function preview(title: string, markdown: string): Promise<void> {
  const page = Uri.from({ scheme: SCHEME, path: `/${title}.md`, query: markdown });
  await commands.executeCommand('markdown.showPreviewToSide', page);
}
