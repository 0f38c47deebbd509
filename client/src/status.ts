import {
  commands,
  type Disposable,
  languages,
  type QuickPickItem,
  QuickPickItemKind,
  WorkspaceEdit,
  window,
  workspace,
} from 'vscode';
import { type BaseLanguageClient, State } from 'vscode-languageclient';
import {
  type DirectiveChoice,
  type DocumentStatus,
  STATUS_CHANGED,
} from '../../server/src/lsp/protocol';
import { ask, SELECTOR, servedEditor } from './requests';

/** How long typing must pause before the status is asked for again, in milliseconds. */
const PAUSE = 250;

/** The language status items: whether the file is checked and for which game, with their commands. */
export function showStatus(client: BaseLanguageClient): Disposable[] {
  const verdict = languages.createLanguageStatusItem('nethack.1-verdict', SELECTOR);
  const game = languages.createLanguageStatusItem('nethack.2-game', SELECTOR);
  verdict.name = 'NetHack checks';
  game.name = 'NetHack game';
  game.command = { title: 'Change', command: 'nethack.chooseGame' };

  const update = async (): Promise<void> => {
    const status = client.isRunning() && (await statusOf(client));
    if (!status) return;
    verdict.text = status.active ? 'NetHack: on' : 'NetHack: off';
    verdict.detail = status.reason;
    verdict.command = { title: status.active ? 'Turn off' : 'Turn on', command: 'nethack.toggle' };
    game.selector = status.active ? SELECTOR : [];
    game.text = status.game;
    game.detail = status.chosen ? 'chosen' : 'auto';
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const updateIn = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(update, delay);
  };

  return [
    verdict,
    game,
    { dispose: () => clearTimeout(timer) },
    client.onDidChangeState(({ newState }) => newState === State.Running && updateIn(PAUSE)),
    client.onNotification(STATUS_CHANGED, () => updateIn(0)),
    window.onDidChangeActiveTextEditor(() => updateIn(0)),
    workspace.onDidOpenTextDocument(() => updateIn(PAUSE)),
    workspace.onDidChangeTextDocument(
      ({ document }) => document === window.activeTextEditor?.document && updateIn(PAUSE),
    ),
    commands.registerCommand('nethack.toggle', () =>
      writeDirective(client, async ({ active }) => ({ active: !active })),
    ),
    commands.registerCommand('nethack.chooseGame', () => writeDirective(client, pickGame)),
  ];
}

async function statusOf(client: BaseLanguageClient): Promise<DocumentStatus | null> {
  const uri = servedEditor()?.document.uri.toString();
  return uri ? ask(client, 'nethack/status', { uri }) : null;
}

async function writeDirective(
  client: BaseLanguageClient,
  choose: (status: DocumentStatus) => Promise<DirectiveChoice | undefined>,
): Promise<void> {
  const uri = servedEditor()?.document.uri;
  const status = await statusOf(client);
  const choice = status && (await choose(status));
  if (!uri || !choice) return;
  const directive = await ask(client, 'nethack/directive', { uri: uri.toString(), ...choice });
  if (!directive) return;
  const edit = new WorkspaceEdit();
  edit.set(uri, [client.protocol2CodeConverter.asTextEdit(directive)]);
  await workspace.applyEdit(edit);
}

async function pickGame({ games }: DocumentStatus): Promise<DirectiveChoice | undefined> {
  const items: QuickPickItem[] = [
    ...games.map(({ id, title }) => ({ label: title, description: id })),
    { label: '', kind: QuickPickItemKind.Separator },
    { label: '$(gear) Choose for all files…' },
  ];
  const placeHolder = 'Choose the game for this file';
  const picked = await window.showQuickPick(items, { placeHolder, matchOnDescription: true });
  if (picked?.description) return { game: picked.description };
  if (picked) await commands.executeCommand('workbench.action.openSettings', 'nethack.game');
  return undefined;
}
