import { join } from 'node:path';
import { createConnection } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { tuneNode } from '../tuning';
import { diskStore } from './disk-store';
import { serve } from './server';

/** Serves LSP over the transport that the command line names. */
export function startServer(): void {
  const packageUri = URI.file(join(__dirname, '..')).toString();
  serve(createConnection(), { packageUri, disk: diskStore });
  tuneNode();
}
