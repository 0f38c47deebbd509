import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import type { Settings } from '../core/settings';
import { PROJECT_FILE } from '../project/name';
import { showWarning } from './messages';
import { EditorStore, type ProjectStore } from './project-store';

type ProjectSettings = Partial<Settings> | undefined;

/** Reads and extends the project file of each document, and tells the user of a broken one. */
export class Projects {
  private readonly editor: EditorStore | undefined;
  /** By URI, so that a file is parsed, and a fault in it told, once for each change. */
  private readonly parsed = new Map<string, { text: string; settings: ProjectSettings }>();
  private lastFailure: string | undefined;

  constructor(
    private readonly connection: Connection,
    capabilities: ClientCapabilities,
    private readonly folders: readonly URI[],
    private readonly disk?: ProjectStore,
  ) {
    if (capabilities.experimental?.nethack) this.editor = new EditorStore(connection);
  }

  /** The same object for as long as the file stays the same. A broken file sets nothing. */
  async settingsOf(document: URI): Promise<ProjectSettings> {
    const file = await this.storeOf(document)?.find(document).catch(this.reportUnreadable);
    if (!file) return undefined;
    const known = this.parsed.get(file.uri);
    if (known?.text === file.text) return known.settings;
    const { settings, message } = projectFile().parseProjectFile(file.text);
    this.parsed.set(file.uri, { text: file.text, settings });
    if (message) {
      const cause = encodingFault(file.text) ?? message;
      showWarning(this.connection, `${shown(file.uri)} is ignored. ${cause}`);
    }
    return settings;
  }

  /** An untitled document, for one, has no place for a project file. */
  canHaveFile(document: URI): boolean {
    return this.storeOf(document) !== undefined;
  }

  /** Adds the word to the nearest project file, or to a new one in the workspace folder. */
  async allowWord(document: URI, word: string): Promise<void> {
    const store = this.storeOf(document);
    if (!store) return;
    try {
      this.editor?.forget();
      const file = await store.find(document);
      const uri = file?.uri ?? Utils.joinPath(this.folderOf(document), PROJECT_FILE).toString();
      const { text, message } = projectFile().withAllowedWord(file?.text, word);
      const fault = encodingFault(file?.text) ?? message;
      if (fault || !text) throw new Error(`${shown(uri)} needs mending first. ${fault}`);
      await store.write({ uri, text });
    } catch (error) {
      showWarning(this.connection, `"${word}" was not added. ${(error as Error).message}`);
    }
  }

  watch(document: URI, changed: () => void): (() => void) | undefined {
    return this.storeOf(document)?.watch(document, changed);
  }

  /** Call when the editor reports a changed file. */
  forget(): void {
    this.editor?.forget();
  }

  private storeOf({ scheme }: URI): ProjectStore | undefined {
    if (scheme === 'untitled') return undefined;
    return (scheme === 'file' && this.disk) || this.editor;
  }

  private folderOf(document: URI): URI {
    const holds = (folder: URI): boolean =>
      document.toString().startsWith(folder.toString().replace(/\/?$/, '/'));
    const innermostFirst = this.folders.toSorted((a, b) => b.path.length - a.path.length);
    return innermostFirst.find(holds) ?? Utils.dirname(document);
  }

  private readonly reportUnreadable = ({ message }: Error): undefined => {
    if (message === this.lastFailure) return;
    this.lastFailure = message;
    showWarning(this.connection, `${PROJECT_FILE} is ignored, as it cannot be read: ${message}`);
  };
}

/** Most users have no project file, and need not wait for its parser to load. */
function projectFile(): typeof import('../project/file') {
  return require('../project/file');
}

/** Bytes that were not UTF-8 are gone from the text, so writing it back would lose them. */
function encodingFault(text: string | undefined): string | undefined {
  return text?.includes('\uFFFD') ? 'It is not saved as UTF-8.' : undefined;
}

function shown(uri: string): string {
  const location = URI.parse(uri);
  return location.scheme === 'file' ? location.fsPath : location.path;
}
