import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { DocumentKind } from '../core/document';
import { applyEdits, byPosition, type Edit } from '../core/text';
import { Refusal } from './refusal';

/** What the decoder puts in place of bytes that are not UTF-8. */
const STRAY = '\uFFFD';

/** A file's bytes and their text. An edit to the text changes only the bytes beneath it. */
export class Source {
  readonly text: string;
  /** What the byte order mark says, if there is one. */
  private readonly marked: 'utf-8' | 'utf-16le' | 'utf-16be' | null;
  private readonly textStart: number;

  constructor(
    readonly bytes: Buffer,
    readonly kind: DocumentKind,
  ) {
    this.marked = getBOMEncoding(bytes);
    // The game reads a byte order mark as part of a config's first line, so the core must see it.
    const showsMark = kind === 'config' && this.marked !== null;
    this.text = (showsMark ? '\uFEFF' : '') + legacyHookDecode(bytes);
    this.textStart = showsMark || !this.marked ? 0 : this.encode('\uFEFF').length;
  }

  get isUtf16(): boolean {
    return this.marked === 'utf-16le' || this.marked === 'utf-16be';
  }

  edited(edits: readonly Edit[]): Source {
    const parts: Buffer[] = [];
    let offset = 0;
    let byte = this.textStart;
    let copied = 0;
    for (const { start, end, text } of edits.toSorted(byPosition)) {
      const first = this.skip(byte, this.text.slice(offset, start));
      parts.push(this.bytes.subarray(copied, first), this.encode(text));
      copied = byte = this.skip(first, this.text.slice(start, end));
      offset = end;
    }
    const result = new Source(Buffer.concat([...parts, this.bytes.subarray(copied)]), this.kind);
    // A fix that moves text cannot know what a stray byte was, and one that deletes may join two.
    const movesStray = edits.some((edit) => edit.text.includes(STRAY));
    if (movesStray || result.text !== applyEdits(this.text, edits)) {
      throw new Refusal('A fix would change bytes that are not UTF-8. Save the file as UTF-8.');
    }
    return result;
  }

  private encode(text: string): Buffer {
    const bytes = Buffer.from(text, this.isUtf16 ? 'utf16le' : 'utf8');
    return this.marked === 'utf-16be' ? bytes.swap16() : bytes;
  }

  /** The byte after `text`, which was decoded from the bytes that start at `from`. */
  private skip(from: number, text: string): number {
    if (this.isUtf16) return from + 2 * text.length;
    let byte = from;
    let done = 0;
    for (let stray = text.indexOf(STRAY); stray >= 0; stray = text.indexOf(STRAY, done)) {
      byte += Buffer.byteLength(text.slice(done, stray));
      // One replacement character stands for up to three bytes.
      byte += [3, 2].find((size) => this.bytes.toString('utf8', byte, byte + size) === STRAY) ?? 1;
      done = stray + 1;
    }
    return byte + Buffer.byteLength(text.slice(done));
  }
}
