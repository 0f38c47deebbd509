import { unwatchFile, watchFile } from 'node:fs';
import { dirname, join } from 'node:path';
import { URI } from 'vscode-uri';
import { findProjectFile, foldersUpward } from '../project/find';
import { PROJECT_FILE } from '../project/name';
import type { ProjectStore } from './project-store';

const textFile = (): typeof import('../disk/text-file') => require('../disk/text-file');

/** Project files on the server's own disk. */
export const diskStore: ProjectStore = {
  async find(document) {
    const path = findProjectFile(dirname(document.fsPath));
    return path ? { uri: URI.file(path).toString(), text: textFile().readText(path) } : null;
  },

  async write({ uri, text }) {
    textFile().writeText(URI.parse(uri).fsPath, text);
  },

  // Polling sees files that do not exist yet or lie above the workspace, and locks no folder.
  watch(document, changed) {
    const paths = foldersUpward(dirname(document.fsPath)).map((each) => join(each, PROJECT_FILE));
    // It starts Node's thread pool, which can wait for the first diagnostics.
    const start = setTimeout(() => {
      for (const path of paths) watchFile(path, { interval: 500, persistent: false }, changed);
      changed();
    }, 100).unref();
    return () => {
      clearTimeout(start);
      for (const path of paths) unwatchFile(path, changed);
    };
  },
};
