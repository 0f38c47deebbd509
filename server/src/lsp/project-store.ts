import type { Connection } from 'vscode-languageserver';
import type { URI } from 'vscode-uri';
import type { ClientRequests, ProjectFile } from './protocol';

/** Where project files are kept. */
export interface ProjectStore {
  /** The nearest project file above a document. It is asked on each keystroke. */
  find(document: URI): Promise<ProjectFile | null>;
  write(file: ProjectFile): Promise<unknown>;
  /** Calls back when `find` may have a new answer, until the returned function is called. */
  watch(document: URI, changed: () => void): () => void;
}

/** Project files that only the editor can reach: in a browser or a virtual workspace. */
export class EditorStore implements ProjectStore {
  private readonly found = new Map<string, Promise<ProjectFile | null>>();

  constructor(private readonly connection: Connection) {}

  find(document: URI): Promise<ProjectFile | null> {
    const uri = document.toString();
    const file = this.found.get(uri) ?? this.ask('nethack/findProjectFile', { uri });
    this.found.set(uri, file);
    return file;
  }

  async write(file: ProjectFile): Promise<void> {
    await this.ask('nethack/writeProjectFile', file);
    this.forget();
  }

  /** The editor reports changes by itself, so there is only the answer to drop at the end. */
  watch(document: URI): () => void {
    return () => this.found.delete(document.toString());
  }

  forget(): void {
    this.found.clear();
  }

  private ask<Method extends keyof ClientRequests>(
    method: Method,
    params: Parameters<ClientRequests[Method]>[0],
  ): Promise<ReturnType<ClientRequests[Method]>> {
    return this.connection.sendRequest(method, params);
  }
}
