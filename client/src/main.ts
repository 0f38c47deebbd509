import type { ExtensionContext } from 'vscode';

export { deactivate } from './start';

/** The desktop and the web share one bundle, so that the extension ships the LSP client once. */
export function activate(context: ExtensionContext): Promise<void> {
  const host: typeof import('./node') =
    typeof process === 'undefined' ? require('./browser') : require('./node');
  return host.activate(context);
}
