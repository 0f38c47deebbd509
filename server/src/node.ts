#!/usr/bin/env node
// The server and the command line are separate bundles, so that neither pays to load the other.
if (process.argv.includes('--stdio') || process.argv.includes('--node-ipc')) {
  require('./lsp/node').startServer();
} else {
  require('./cli/main');
}
