import { type ExtensionContext, extensions } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { start } from './start';

export function activate(context: ExtensionContext): Promise<void> {
  offerDictionary(context);
  const module = context.asAbsolutePath('dist/nethack-lsp.js');
  const server = { module, transport: TransportKind.ipc };
  return start(context, (options) => new LanguageClient('nethack', 'NetHack', server, options));
}

/** Code Spell Checker takes a dictionary from another extension only through its API. */
function offerDictionary(context: ExtensionContext): void {
  extensions
    .getExtension<{ registerConfig?(path: string): void }>('streetsidesoftware.code-spell-checker')
    ?.activate()
    .then((checker) => checker?.registerConfig?.(context.asAbsolutePath('dist/cspell-ext.json')));
}
