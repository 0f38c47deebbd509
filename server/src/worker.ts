import { memoize } from './core/memoize';

/** The extension's URL, which the client sets before it loads this script. */
declare const PACKAGE_URL: string;

/** Stands in for Node's `require`, for the files of `dist/`. */
const load: (path: string) => unknown = memoize((path: string): unknown => {
  const url = `${PACKAGE_URL}/dist/${path.replace('./', '')}`;
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.send();
  if (request.status !== 200) throw new Error(`Loading ${url} failed: ${request.status}.`);
  if (path.endsWith('.json')) return JSON.parse(request.responseText);
  const loaded = { exports: {} };
  new Function('module', 'require', request.responseText)(loaded, load);
  return loaded.exports;
});

(load('./server.js') as typeof import('./lsp/hosts')).startWorker(PACKAGE_URL);
