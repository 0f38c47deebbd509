// Node and the web worker share one bundle, so that the extension ships the server once. Each
// host's libraries load only when it is started, since neither's can run on the other.

export function startServer(): void {
  (require('./node') as typeof import('./node')).startServer();
}

export function startWorker(packageUrl: string): void {
  (require('./browser') as typeof import('./browser')).startWorker(packageUrl);
}
