import type {
  Position,
  Range,
  TextDocumentContentChangeEvent,
  TextDocumentItem,
  TextEdit,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Analysis } from '../core/analysis';
import { Document, type DocumentKind } from '../core/document';
import { kindOf } from '../core/file-kind';
import type { Finding } from '../core/finding';
import type { Settings } from '../core/settings';
import type { Edit, Span } from '../core/text';

/** A document in the editor. It translates between LSP's positions and the core's offsets. */
export class OpenDocument {
  readonly uri: string;
  readonly location: URI;
  readonly kind: DocumentKind;
  readonly core: Document;
  private readonly lines: TextDocument;
  private typingAt: number | undefined;

  constructor({ uri, languageId, version, text }: TextDocumentItem, settings: Settings) {
    this.uri = uri;
    this.location = URI.parse(uri);
    this.kind = kindFor(languageId, this.location.path);
    this.core = new Document({ text, path: this.location.path, kind: this.kind }, settings);
    this.lines = TextDocument.create(uri, languageId, version, text);
  }

  get version(): number {
    return this.lines.version;
  }

  get analysis(): Analysis {
    return this.core.analysis;
  }

  findings(): readonly Finding[] {
    return this.analysis.findings(this.typingAt);
  }

  update(changes: TextDocumentContentChangeEvent[], version: number): void {
    const before = this.lines.getText();
    const [only] = changes.length === 1 ? changes : [];
    const known = only && 'range' in only && only.range ? this.spanOf(only.range) : undefined;
    const after = TextDocument.update(this.lines, changes, version).getText();
    const replaced = known ?? differingSpan(before, after);
    this.core.edit(replaced, after);
    this.typingAt = replaced.end + after.length - before.length;
  }

  offsetAt(position: Position): number {
    return this.lines.offsetAt(position);
  }

  positionAt(offset: number): Position {
    return this.lines.positionAt(offset);
  }

  spanOf(range: Range): Span {
    const offsets = [this.offsetAt(range.start), this.offsetAt(range.end)];
    return { start: Math.min(...offsets), end: Math.max(...offsets) };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  textEditOf(edit: Edit): TextEdit {
    return { range: this.rangeOf(edit), newText: edit.text };
  }
}

/** A config file's name beats the language, since most editors take such a file for plain text. */
function kindFor(languageId: string, path: string): DocumentKind {
  const named = kindOf(path);
  if (languageId === 'nethackrc' || named === 'config') return 'config';
  if (languageId === 'markdown' || languageId === 'plaintext') return languageId;
  return named ?? 'plaintext';
}

/** The part of `before` that is left when what both texts begin and end with is taken away. */
function differingSpan(before: string, after: string): Span {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  const growth = after.length - before.length;
  const floor = before.length - shorter + start;
  let end = before.length;
  while (end > floor && before.charCodeAt(end - 1) === after.charCodeAt(end - 1 + growth)) end--;
  return { start, end };
}
