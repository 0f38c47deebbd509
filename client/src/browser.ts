import type { ExtensionContext } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/browser';
import { start } from './start';

export function activate(context: ExtensionContext): Promise<void> {
  const packageUrl = context.extensionUri.toString(true).replace(/\/$/, '');
  // A worker must come from the page's own origin, as a Blob does and the extension does not.
  const script = `self.PACKAGE_URL = ${JSON.stringify(packageUrl)};
    importScripts(PACKAGE_URL + '/dist/worker.js');`;
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const server = new Worker(url);
  context.subscriptions.push({ dispose: () => server.terminate() });
  return start(context, (options) => new LanguageClient('nethack', 'NetHack', server, options));
}
