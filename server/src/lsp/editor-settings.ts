import type { Connection } from 'vscode-languageserver';
import type { Settings } from '../core/settings';
import { showWarning } from './messages';

/** The editor's settings: its `nethack` section, on top of its `initializationOptions`. */
export class EditorSettings {
  private readonly initial: Partial<Settings>;
  private section: Partial<Settings> = {};
  private lastProblem: string | undefined;

  constructor(
    private readonly connection: Connection,
    initializationOptions: unknown,
  ) {
    this.initial = this.parse(initializationOptions);
  }

  get current(): Partial<Settings> {
    return { ...this.initial, ...this.section };
  }

  /** Takes a new value of the section, and tells whether any setting changed. */
  update(section: unknown): boolean {
    const before = JSON.stringify(this.current);
    this.section = this.parse(section);
    return JSON.stringify(this.current) !== before;
  }

  /** Editors differ on whether they wrap the settings in their section's name. */
  private parse(value: unknown): Partial<Settings> {
    const given = (value as { nethack?: unknown } | null | undefined)?.nethack ?? value;
    if (!given || Object.keys(given).length === 0) return {};
    const { parseSettings }: typeof import('../project/schema') = require('../project/schema');
    const { settings, message } = parseSettings(given);
    if (message && message !== this.lastProblem) {
      showWarning(this.connection, `The editor's "nethack" settings are ignored. ${message}`);
    }
    this.lastProblem = message;
    return settings ?? {};
  }
}
