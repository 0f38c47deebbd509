import type { Analysis, GameChoice } from './analysis';
import { choiceOf, DEFAULT_GAME, gameOf } from './catalog/game';
import { type Directive, directiveEdit, findDirectives } from './directive';
import type { DocumentKind } from './file-kind';
import type { Finding } from './finding';
import { Mark } from './names/marks';
import { analyzeNotes } from './notes/analysis';
import { scanNotes } from './notes/readers';
import type { Sites } from './notes/sites';
import { signOfNetHack } from './notes/topic';
import { variantOfDumplog, variantOfFile } from './notes/variant';
import { report } from './report';
import { MAX_LENGTH, tooLarge } from './rules/too-large';
import { mergeSettings, type Settings } from './settings';
import type { Edit, Span } from './text';

export type { DocumentKind } from './file-kind';
export { MAX_LENGTH, tooLarge } from './rules/too-large';

interface Version {
  readonly directives: readonly Directive[];
  readonly settings: Settings;
  readonly analysis: Analysis;
}

/** A notes or config file as it changes. This is the way into the core for every host. */
export class Document {
  text: string;
  readonly path: string;
  readonly kind: DocumentKind;
  /** Notes only. They outlive edits, which rescan only what they touch. */
  private sites: Sites | undefined;
  private version: Version | undefined;

  /** `hostSettings` are those of the editor, the project file and the flags, merged. */
  constructor(
    file: { text: string; path: string; kind: DocumentKind },
    private hostSettings: Settings,
    private readonly mostFindings?: number,
  ) {
    this.text = file.text;
    this.path = file.path;
    this.kind = file.kind;
  }

  /** `text` is the whole text after `replaced` was replaced. Earlier answers are void. */
  edit(replaced: Span, text: string): void {
    this.text = text;
    this.version = undefined;
    if (text.length > MAX_LENGTH) this.sites = undefined;
    this.sites?.edit(replaced, text);
  }

  configure(settings: Settings): void {
    this.hostSettings = settings;
    this.version = undefined;
  }

  get analysis(): Analysis {
    return this.current.analysis;
  }

  /** With the file's directives on top. */
  get settings(): Settings {
    return this.current.settings;
  }

  /** Chooses the file's game, or allows one more word in it. */
  directiveEdit(key: 'game' | 'words', value: string): Edit {
    return directiveEdit(this, this.current.directives, key, value);
  }

  /** Switches checking on or off for this file. */
  switchEdit(on: boolean): Edit {
    return directiveEdit(this, this.current.directives, 'notes', on ? 'on' : 'off');
  }

  private get current(): Version {
    this.version ??= this.read();
    return this.version;
  }

  private read(): Version {
    const { text, path, hostSettings } = this;
    if (text.length > MAX_LENGTH) {
      const findings = report([[tooLarge()]], hostSettings);
      const analysis = silent(this.choice(hostSettings), 'too large', findings);
      return { directives: [], settings: hostSettings, analysis };
    }
    const isConfig = this.kind === 'config';
    const directives = isConfig ? findDirectives(text) : this.directivesInNotes();
    const layers = directives.map((directive) => directive.settings);
    const own = mergeSettings(layers);
    const settings = mergeSettings([hostSettings, ...layers]);
    const problems = directives.flatMap(({ problem }) => problem ?? []);
    const reportAll = (sources: Iterable<Finding>[]): Finding[] =>
      report([problems, ...sources], settings, this.mostFindings);
    const version = (analysis: Analysis): Version => ({ directives, settings, analysis });

    if ((isConfig ? own : settings).notes === 'never') {
      const reason = `switched off by ${own.notes === 'never' ? 'a directive' : 'a setting'}`;
      return version(silent(this.choice(settings), reason, []));
    }
    if (isConfig) {
      const { analyzeConfig }: typeof import('./config/analysis') = require('./config/analysis');
      const config = analyzeConfig({ text, path, game: settings.game });
      return version({ ...config, findings: (typingAt) => reportAll([config.findings(typingAt)]) });
    }
    const choice = this.choice(settings);
    const sites = this.scanned(choice);
    let sign = directives.length > 0 ? 'has a directive' : signOfNetHack(text, path, sites);
    if (settings.notes === 'always') sign ??= 'switched on by a setting';
    const status = { ...choice, active: !!sign, reason: sign ?? 'no sign of NetHack' };
    const notes = { ...choice, text, sites, isMarkdown: this.kind === 'markdown' };
    return version(analyzeNotes(notes, status, reportAll));
  }

  /** Finding them takes a scan, for which any game will do; the likeliest saves a second one. */
  private directivesInNotes(): Directive[] {
    const sites = this.sites ?? this.scanned(this.choice(this.hostSettings));
    return findDirectives(this.text, sites.offsets(Mark.nethack));
  }

  private scanned({ game }: GameChoice): Sites {
    if (this.sites?.game !== game) this.sites = scanNotes(this.text, game);
    return this.sites;
  }

  private choice(settings: Settings): GameChoice {
    if (settings.game !== 'auto') return choiceOf(settings.game);
    const { text, path, sites } = this;
    const id =
      variantOfFile(text, path) ?? variantOfDumplog(text, sites?.offsets(Mark.variant) ?? []);
    return { game: gameOf(id ?? DEFAULT_GAME), chosen: false };
  }
}

function silent(choice: GameChoice, reason: string, findings: readonly Finding[]): Analysis {
  return {
    status: { ...choice, active: false, reason },
    findings: () => findings,
    hover: () => undefined,
    completions: () => [],
    characterAt: () => undefined,
  };
}
