import type { DocumentKind } from '../core/document';
import { firstIndex, type Span } from '../core/text';

/** Both start at 1, and columns count UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into positions, reading no further into the text than it is asked about. */
export class Lines {
  readonly text: string;
  /** Where the first `count` lines start. Past the last line stands the text's length plus 1. */
  private starts = new Uint32Array(16);
  private count = 1;

  constructor(text: string, kind: DocumentKind) {
    // A lone carriage return ends a line in an editor, but not in the game.
    const hasOtherEnds = kind !== 'config' && hasLoneReturn(text);
    this.text = hasOtherEnds ? text.replace(/\r(?!\n)/g, '\n') : text;
  }

  positionOf(offset: number): Position {
    const index = this.indexAt(offset);
    return { line: index + 1, column: offset - (this.starts[index] as number) + 1 };
  }

  /** The line that holds the offset, without its line end. */
  lineAt(offset: number): Span {
    const index = this.indexAt(offset);
    const end = (this.starts[index + 1] as number) - 1;
    return {
      start: this.starts[index] as number,
      end: this.text[end - 1] === '\r' ? end - 1 : end,
    };
  }

  private indexAt(offset: number): number {
    this.readPast(offset);
    return firstIndex(this.starts.subarray(0, this.count), (start) => start > offset) - 1;
  }

  private readPast(offset: number): void {
    const { text } = this;
    let { starts, count } = this;
    for (let start = starts[count - 1] as number; start <= Math.min(offset, text.length); ) {
      if (count === starts.length) {
        starts = new Uint32Array(4 * count);
        starts.set(this.starts);
        this.starts = starts;
      }
      start = text.indexOf('\n', start) + 1 || text.length + 1;
      starts[count++] = start;
    }
    this.count = count;
  }
}

function hasLoneReturn(text: string): boolean {
  let index = text.indexOf('\r');
  while (index >= 0 && text[index + 1] === '\n') index = text.indexOf('\r', index + 1);
  return index >= 0;
}
