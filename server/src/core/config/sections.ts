import type { Span } from '../text';
import type { Excerpt } from './excerpt';
import type { Statement } from './lines';
import { quote, replace } from './problem';
import type { Reading } from './read';
import type { Reader } from './reader';
import type { Scope } from './scopes';

type Open = { start: number; end: number; name: string; header: Span };

/** Follows CHOOSE and the `[name]` headers. Every section is read, whichever the game would pick. */
export class Sections {
  private readonly all: Open[] = [];
  private readonly scopeChanges: Reading['scopeChanges'][0][] = [];
  private readonly scopes = new Map<string, Scope>();
  private readonly offered: { name: Excerpt; statement: Statement }[] = [];
  private open: Open | undefined;
  private choosing = false;
  private skipping = false;

  constructor(private readonly reader: Reader) {}

  /** Whether the statement is dealt with: a header, a CHOOSE, or a line that the game skips. */
  take(statement: Statement): boolean {
    if (this.reader.dialect === '3.4') return false;
    const { content } = statement;
    const name = content.text.startsWith('[') ? this.headerName(content) : undefined;
    if (name !== undefined) {
      this.enter(name, statement);
      return true;
    }
    if (this.open) this.open.end = statement.end;
    if (this.skipping) return true;
    if (!/^choose\s*(?:[=:]|$)/i.test(content.text)) return false;
    this.choose(content);
    return true;
  }

  finish(): Pick<Reading, 'sections' | 'scopeChanges'> {
    const { reader } = this;
    const names = new Set(this.all.map(({ name }) => name));
    const chosen = new Set(this.offered.map(({ name }) => name.text));
    const spare = [...names].filter((name) => !chosen.has(name)).slice(0, 100);
    // A name without a section is a way to choose none, unless a spare section is named much like it.
    for (const { name, statement } of this.offered) {
      if (names.has(name.text)) continue;
      const typed = name.text.trim().toLowerCase();
      const meant =
        spare.find((each) => each.toLowerCase() === typed) ?? reader.suggest(typed, spare)[0];
      if (meant === undefined) continue;
      reader.statement = statement;
      const says = `finds no section ${quote(`[${name.text}]`)}: names must match exactly, spaces and case included.`;
      reader.misread(name, says, [replace(name, meant)]);
    }
    return { sections: this.all, scopeChanges: this.scopeChanges };
  }

  private headerName({ text }: Excerpt): string | undefined {
    if (this.reader.dialect === '5.0') return /^\[([^\]]*)\] *(?:#|$)/.exec(text)?.[1]?.trim();
    return text.endsWith(']') ? text.slice(1, -1) : undefined;
  }

  private enter(name: string, { start, end, content }: Statement): void {
    const { reader } = this;
    const header = { start: content.start, end: content.end };
    if (!this.choosing && reader.dialect === '5.0') {
      const says = `rejects a section header with no CHOOSE before it, and reads the lines under it.`;
      reader.reject('bad-syntax', header, says);
    } else if (!this.choosing && !this.skipping) {
      reader.misread(header, 'skips the rest of the file: no CHOOSE comes before this section.');
      this.skipping = true;
    }
    if (name === '' && reader.dialect === '5.0') this.choosing = false;
    if (this.choosing && !this.scopes.has(name)) this.scopes.set(name, { name });
    reader.scope = this.choosing ? this.scopes.get(name) : undefined;
    this.scopeChanges.push({ start, scope: reader.scope });
    this.open = name ? { start, end, name, header } : undefined;
    if (this.open) this.all.push(this.open);
  }

  private choose(content: Excerpt): void {
    const { reader } = this;
    const names = content.cut(/[=:]/)[1]?.split(',') ?? [];
    // The game passes over an empty first name, and may pick any other.
    const candidates = names.length > 1 && !names[0]?.text ? names.slice(1) : names;
    if (candidates.length === 0 || candidates.some(({ text }) => !text)) {
      reader.reject('bad-value', content, 'needs section names here, as in "CHOOSE=first,second".');
    }
    for (const name of candidates.filter(({ text }) => text)) {
      this.choosing = true;
      this.offered.push({ name, statement: reader.statement });
      this.scopes.set(name.text, { name: name.text, parent: reader.scope });
    }
  }
}
