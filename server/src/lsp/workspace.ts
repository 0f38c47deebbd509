import type { TextDocumentItem } from 'vscode-languageserver';
import { mergeSettings, type Settings } from '../core/settings';
import type { EditorSettings } from './editor-settings';
import { OpenDocument } from './open-document';
import type { Projects } from './projects';

interface Entry {
  readonly document: OpenDocument;
  readonly stopWatching?: () => void;
  project?: Partial<Settings>;
}

/** The open documents, each kept in step with the settings that apply to it. */
export class Workspace {
  private readonly entries = new Map<string, Entry>();

  /** `reconfigured` is told of documents whose answers changed though their text did not. */
  constructor(
    private readonly editor: EditorSettings,
    private readonly projects: Projects,
    private readonly reconfigured: (documents: OpenDocument[]) => void,
  ) {}

  /** The settings where no document is open. */
  get settings(): Settings {
    return mergeSettings([this.editor.current]);
  }

  get(uri: string): OpenDocument | undefined {
    return this.entries.get(uri)?.document;
  }

  open(item: TextDocumentItem): void {
    this.close(item.uri);
    const document = new OpenDocument(item, this.settings);
    const stopWatching = this.projects.watch(document.location, () => this.reload([item.uri]));
    this.entries.set(item.uri, { document, stopWatching });
  }

  close(uri: string): void {
    this.entries.get(uri)?.stopWatching?.();
    this.entries.delete(uri);
  }

  /** Takes a new value of the editor's `nethack` section. */
  configure(section: unknown): void {
    if (!this.editor.update(section)) return;
    const entries = [...this.entries.values()];
    this.reconfigured(entries.map((entry) => this.applySettings(entry)));
  }

  /** Looks at the project files again, by default for every document, and tells if any changed. */
  async reload(uris: readonly string[] = [...this.entries.keys()]): Promise<boolean> {
    const changed = (await Promise.all(uris.map((uri) => this.reloadOne(uri)))).flat();
    if (changed.length > 0) this.reconfigured(changed);
    return changed.length > 0;
  }

  private async reloadOne(uri: string): Promise<OpenDocument[]> {
    const entry = this.entries.get(uri);
    if (!entry) return [];
    const project = await this.projects.settingsOf(entry.document.location);
    if (project === entry.project || entry !== this.entries.get(uri)) return [];
    entry.project = project;
    return [this.applySettings(entry)];
  }

  private applySettings({ document, project }: Entry): OpenDocument {
    document.core.configure(mergeSettings([this.editor.current, project ?? {}]));
    return document;
  }
}
