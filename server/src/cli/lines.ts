import type { DocumentKind } from '../core/document';
import type { Span } from '../core/text';

/** Both start at 1, and columns count UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into positions, reading no further into the text than it is asked about. */
export class Lines {
  readonly text: string;
  private readonly starts = [0];

  constructor(text: string, kind: DocumentKind) {
    // A lone carriage return ends a line in an editor, but not in the game.
    const hasOtherEnds = kind !== 'config' && text.includes('\r');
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
    const { starts, text } = this;
    for (let start = starts.at(-1) as number; start <= Math.min(offset, text.length); ) {
      start = text.indexOf('\n', start) + 1 || text.length + 1;
      starts.push(start);
    }
    let low = 0;
    for (let high = starts.length - 2; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
