import { commands, type ExtensionContext, Uri, workspace } from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import { PROJECT_FILE } from '../../server/src/project/name';
import { offerLookUps } from './look-up';
import { serveProjectFiles } from './project-files';
import { SELECTOR } from './requests';
import { showStatus } from './status';
import { Suggestions } from './suggest';

let running: BaseLanguageClient | undefined;

/** All that the desktop and the web have in common. */
export async function start(
  context: ExtensionContext,
  createClient: (options: LanguageClientOptions) => BaseLanguageClient,
): Promise<void> {
  const watcher = workspace.createFileSystemWatcher(`**/${PROJECT_FILE}`);
  const client = createClient({
    documentSelector: SELECTOR,
    // VS Code gives settings as a proxy, which cannot be posted to a worker.
    initializationOptions: () => JSON.parse(JSON.stringify(workspace.getConfiguration('nethack'))),
    synchronize: { configurationSection: 'nethack', fileEvents: watcher },
    middleware: {
      didChange: (event, send) => send(event).then(() => void suggestions.follow(event)),
      provideCompletionItem: (document, position, context, token, send) =>
        suggestions.claims(document, context.triggerKind)
          ? send(document, position, context, token)
          : undefined,
    },
    uriConverters: { code2Protocol: (uri) => uri.toString(), protocol2Code: withRulePreview },
  });
  const suggestions: Suggestions = new Suggestions(client);
  client.registerFeature({
    fillClientCapabilities(capabilities) {
      capabilities.experimental = { nethack: true };
    },
    initialize() {},
    getState: () => ({ kind: 'static' }),
    clear() {},
  });
  running = client;
  context.subscriptions.push(
    watcher,
    suggestions.offerBesideWords(),
    ...serveProjectFiles(client),
    ...offerLookUps(client),
    ...showStatus(client),
    commands.registerCommand('nethack.showRule', (fragment: string) => {
      const entry = Uri.joinPath(context.extensionUri, 'docs/rules.md').with({ fragment });
      return commands.executeCommand('markdown.showLockedPreviewToSide', entry);
    }),
  );
  await client.start();
}

export function deactivate(): Promise<void> | undefined {
  return running?.dispose();
}

/** A link to a Markdown file would open its source, at the top. The preview goes to the entry. */
function withRulePreview(value: string): Uri {
  const rule = /\/docs\/rules\.md#([\w-]+)$/.exec(value)?.[1];
  if (!rule) return Uri.parse(value);
  return Uri.from({ scheme: 'command', path: 'nethack.showRule', query: JSON.stringify([rule]) });
}
