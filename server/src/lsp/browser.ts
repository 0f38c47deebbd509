import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createConnection,
} from 'vscode-languageserver/browser';
import { serve } from './server';

/** Serves LSP over the messages of the worker that this runs in. */
export function startWorker(packageUrl: string): void {
  const worker = self as unknown as DedicatedWorkerGlobalScope;
  const connection = createConnection(
    new BrowserMessageReader(worker),
    new BrowserMessageWriter(worker),
  );
  serve(connection, { packageUri: packageUrl });
}
