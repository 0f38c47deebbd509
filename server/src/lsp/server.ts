import type { Connection, InitializeParams, ServerCapabilities } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { version } from '../../../package.json';
import { ALLOW_IN_PROJECT, CODE_ACTION_KINDS } from './code-actions';
import { TRIGGER_CHARACTERS } from './completion';
import { answerEditorRequests } from './editor-requests';
import { EditorSettings } from './editor-settings';
import { answerFeatures } from './features';
import { TextDocumentSyncKind } from './library';
import type { ProjectStore } from './project-store';
import { Projects } from './projects';
import { Reporter } from './reporter';
import { LEGEND } from './semantic-tokens';
import { Workspace } from './workspace';

/** What differs between Node and a web worker. */
export interface Host {
  /** The folder that holds `docs/`. */
  readonly packageUri: string;
  readonly disk?: ProjectStore;
}

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  diagnosticProvider: { interFileDependencies: false, workspaceDiagnostics: false },
  hoverProvider: true,
  completionProvider: { resolveProvider: true, triggerCharacters: TRIGGER_CHARACTERS },
  codeActionProvider: { codeActionKinds: CODE_ACTION_KINDS, resolveProvider: true },
  executeCommandProvider: { commands: [ALLOW_IN_PROJECT] },
  semanticTokensProvider: { legend: LEGEND, full: true, range: true },
  referencesProvider: true,
  // In any language that has a provider, VS Code drops its own swatches for `#rrggbb`.
  colorProvider: { documentSelector: [{ language: 'nethackrc' }] },
  documentSymbolProvider: true,
  foldingRangeProvider: true,
};

export function serve(connection: Connection, host: Host): void {
  connection.onInitialize((params) => {
    begin(connection, params, host);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'nethack-lsp', version } };
  });
  connection.listen();
}

function begin(connection: Connection, params: InitializeParams, host: Host): void {
  const { capabilities, workspaceFolders, rootUri } = params;
  const folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
  const roots = folders.map((uri) => URI.parse(uri));
  const projects = new Projects(connection, capabilities, roots, host.disk);
  const reporter = new Reporter(connection, capabilities, `${host.packageUri}/docs/rules.md`);
  const settings = new EditorSettings(connection, params.initializationOptions);
  const workspace = new Workspace(settings, projects, (changed) => reporter.reconfigured(changed));

  const check = async (uri: string): Promise<void> => {
    const wasReported = await workspace.reload([uri]);
    const document = workspace.get(uri);
    if (document && !wasReported) reporter.push(document);
  };
  connection.onDidOpenTextDocument(({ textDocument }) => {
    workspace.open(textDocument);
    return check(textDocument.uri);
  });
  connection.onDidChangeTextDocument(({ textDocument, contentChanges }) => {
    workspace.get(textDocument.uri)?.update(contentChanges, textDocument.version);
    return check(textDocument.uri);
  });
  connection.onDidCloseTextDocument(({ textDocument }) => {
    workspace.close(textDocument.uri);
    reporter.clear(textDocument.uri);
  });
  connection.languages.diagnostics.on(async ({ textDocument }) => {
    await workspace.reload([textDocument.uri]);
    const document = workspace.get(textDocument.uri);
    return { kind: 'full', items: document ? reporter.diagnosticsOf(document) : [] };
  });

  // Nothing waits for the answer, which some clients never send.
  const askForSettings = async (): Promise<void> => {
    if (!capabilities.workspace?.configuration) return;
    workspace.configure(await connection.workspace.getConfiguration('nethack').catch(() => null));
  };
  connection.onInitialized(askForSettings);
  connection.onDidChangeConfiguration((change) =>
    change.settings?.nethack ? workspace.configure(change.settings.nethack) : askForSettings(),
  );
  connection.onDidChangeWatchedFiles(async () => {
    projects.forget();
    await workspace.reload();
  });
  connection.onExecuteCommand(async ({ command, arguments: [uri, word] = [] }) => {
    if (command !== ALLOW_IN_PROJECT || typeof word !== 'string') return;
    await projects.allowWord(URI.parse(uri), word);
    await workspace.reload();
  });

  answerFeatures(connection, capabilities, { workspace, projects, reporter });
  answerEditorRequests(connection, workspace);
}
