import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createConnection,
} from 'vscode-languageserver/browser';
import { memoize } from './core/memoize';
import { serve } from './lsp/server';

/** The extension's URL, which the client sets before it loads this script. */
declare const PACKAGE_URL: string;

/** Stands in for Node's `require`, for the files that the build keeps beside this bundle. */
const load = memoize((path: string): unknown => {
  const url = `${PACKAGE_URL}/dist/${path.replace('./', '')}`;
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.send();
  if (request.status !== 200) throw new Error(`Loading ${url} failed: ${request.status}.`);
  if (path.endsWith('.json')) return JSON.parse(request.responseText);
  const loaded = { exports: {} };
  new Function('module', request.responseText)(loaded);
  return loaded.exports;
});
Object.assign(self, { require: load });

const worker = self as unknown as DedicatedWorkerGlobalScope;
serve(createConnection(new BrowserMessageReader(worker), new BrowserMessageWriter(worker)), {
  packageUri: PACKAGE_URL,
});
