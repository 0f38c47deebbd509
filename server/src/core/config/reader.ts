import type { Game } from '../catalog/game';
import type { Severity } from '../finding';
import { nearest } from '../names/distance';
import { badValue } from '../rules/bad-value';
import type { RuleId } from '../rules/table';
import { lineEndOf, type Span } from '../text';
import type { Excerpt } from './excerpt';
import type { Statement } from './lines';
import type { Item } from './options';
import type { PatternRule } from './pattern-rule';
import { type ConfigFix, type Problem, replace } from './problem';
import { type Scope, Scoped } from './scopes';
import { type ConfigTables, type Dialect, tablesOf } from './tables';
import type { Choice } from './values/character';
import type { Vocabulary } from './vocabulary';

/** A place where the game expects a word of some vocabulary. */
export interface Slot {
  readonly word: Excerpt;
  readonly vocabulary: Vocabulary;
  /** What the game takes the word for, in its standard spelling. */
  readonly meaning?: string;
}

/** Past this many problems the nearest words are no longer looked for, since that takes time. */
const MOST_SUGGESTED = 1000;

/** The state of one game while it reads a file, and all that it has found. */
export class Reader {
  readonly tables: ConfigTables;
  readonly dialect: Dialect;
  readonly problems: Problem[] = [];
  readonly slots: Slot[] = [];
  readonly rules: PatternRule[] = [];
  /** The items that have set each option. */
  readonly options = new Scoped<Item>();
  /** The parts of the hero, by `Part`; those from the name's suffixes are under `name`. */
  readonly choices = new Scoped<readonly Choice[]>();
  /** What is reported only at its first place in the file, and has been. */
  readonly told = new Set<string>();
  statement!: Statement;
  scope: Scope | undefined;
  private knownLineEnd: string | undefined;

  constructor(
    readonly text: string,
    readonly game: Game,
    private readonly keepsSlot: (vocabulary: Vocabulary) => boolean,
  ) {
    this.tables = tablesOf(game.id);
    this.dialect = this.tables.parser.dialect;
  }

  /** For the lines that a fix adds. */
  get lineEnd(): string {
    this.knownLineEnd ??= lineEndOf(this.text);
    return this.knownLineEnd;
  }

  /** What the game takes the word for. */
  look(word: Excerpt, vocabulary: Vocabulary): string | undefined {
    const meaning = vocabulary.match(word.text);
    this.note(word, vocabulary, meaning);
    return meaning;
  }

  /** As `look`, where the game rejects any other word. */
  expect(word: Excerpt, vocabulary: Vocabulary): string | undefined {
    const meaning = this.look(word, vocabulary);
    if (meaning === undefined) badValue(word, vocabulary, this);
    return meaning;
  }

  note(word: Excerpt, vocabulary: Vocabulary, meaning?: string): void {
    if (this.keepsSlot(vocabulary)) this.slots.push({ word, vocabulary, meaning });
  }

  /** The game complains. A variant's parser is known only roughly, so there this is a hint. */
  reject(rule: RuleId, span: Span, says: string, fixes?: readonly ConfigFix[]): void {
    this.report(this.game.vanilla ? 'error' : 'info', rule, span, says, fixes);
  }

  /** The game says nothing, and does not do what the line says. */
  misread(span: Span, says: string, fixes?: readonly ConfigFix[]): void {
    this.report('warning', 'misread-line', span, says, fixes);
  }

  depends(span: Span, says: string, fixes?: readonly ConfigFix[]): void {
    this.report('info', 'build-dependent', span, says, fixes);
  }

  report(
    severity: Severity,
    rule: RuleId,
    { start, end }: Span,
    says: string,
    fixes: readonly ConfigFix[] = [],
    related?: Problem['related'],
  ): void {
    const statement = this.statement.start;
    this.problems.push({ start, end, severity, rule, says, fixes, related, statement });
  }

  /** The words that the text may be a slip for. */
  suggest(text: string, words: readonly string[]): string[] {
    if (text.length < 3 || this.problems.length > MOST_SUGGESTED) return [];
    return nearest(text, words, text.length < 6 ? 1 : 2).slice(0, 3);
  }

  /** A fix for each of those words. */
  corrections(word: Excerpt, words: readonly string[]): ConfigFix[] {
    return this.suggest(word.text, words).map((each) => replace(word, each));
  }
}
