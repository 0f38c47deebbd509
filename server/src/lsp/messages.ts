import type { Connection } from 'vscode-languageserver';
import { MessageType, ShowMessageNotification } from './library';

export function showWarning(connection: Connection, message: string): void {
  connection.sendNotification(ShowMessageNotification.type, {
    type: MessageType.Warning,
    message: withoutLinks(message),
  });
}

/** VS Code turns `[text](command:…)` into a link even in a plain message or a status item. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}
