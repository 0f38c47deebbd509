import { type Disposable, FileSystemError, Uri, workspace } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import type { ProjectFile } from '../../server/src/lsp/protocol';
import { PROJECT_FILE } from '../../server/src/project/name';

/** Reads and writes project files for the server, where only the editor can reach them. */
export function serveProjectFiles(client: BaseLanguageClient): Disposable[] {
  return [
    client.onRequest('nethack/findProjectFile', ({ uri }: { uri: string }) => find(Uri.parse(uri))),
    client.onRequest('nethack/writeProjectFile', ({ uri, text }: ProjectFile) =>
      workspace.fs.writeFile(Uri.parse(uri), new TextEncoder().encode(text)),
    ),
  ];
}

/** Looks no higher than the workspace folder, since a virtual file system may end there. */
async function find(child: Uri): Promise<ProjectFile | null> {
  const folder = Uri.joinPath(child, '..');
  if (folder.path === child.path || !workspace.getWorkspaceFolder(folder)) return null;
  const uri = Uri.joinPath(folder, PROJECT_FILE);
  try {
    const bytes = await workspace.fs.readFile(uri);
    return {
      uri: uri.toString(),
      text: new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes),
    };
  } catch (error) {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return find(folder);
    throw error;
  }
}
