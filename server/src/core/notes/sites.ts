import type { Game } from '../catalog/game';
import type { Scanner } from '../names/scanner';
import { firstIndex, type Span } from '../text';

/** Reads one kind of thing at the sites with one mark. It looks no further than `REACH`. */
export interface Reader<Reading extends Span> {
  readonly mark: number;
  read(text: string, offset: number, game: Game): Reading | undefined;
}

/** An edit changes no site and no reading further away than this. */
const REACH = 512;

/** The sites with one mark. */
interface Column {
  readonly mark: number;
  offsets: number[];
  /** By site, or empty: undefined until asked for, null where there is nothing. */
  readings: ({ start: number; end: number } | null | undefined)[];
}

/** The scanner's sites in one text, and what was read there, kept up to date across edits. */
export class Sites {
  private readonly columns: readonly Column[];

  constructor(
    private text: string,
    readonly game: Game,
    private readonly scanner: Scanner,
    private readonly marks: readonly number[],
  ) {
    this.columns = this.scan(0, text.length);
  }

  /** `text` is the whole text after `replaced` was replaced. */
  edit(replaced: Span, text: string): void {
    const growth = text.length - this.text.length;
    const from = Math.max(0, replaced.start - REACH);
    const oldTo = Math.min(this.text.length, replaced.end + REACH);
    this.text = text;
    for (const { mark, offsets: found } of this.scan(from, oldTo + growth)) {
      const column = this.columnOf(mark);
      const { offsets, readings } = column;
      const [first, later] = [firstFrom(offsets, from), firstFrom(offsets, oldTo)];
      shift(column, later, growth);
      column.offsets = offsets.slice(0, first).concat(found, offsets.slice(later));
      if (readings.length === 0) continue;
      readings.length = offsets.length;
      const unread = new Array(found.length);
      column.readings = readings.slice(0, first).concat(unread, readings.slice(later));
    }
  }

  offsets(mark: number): readonly number[] {
    return this.columnOf(mark).offsets;
  }

  /** The readings that reach into the span, in order. Of two that overlap, the first stands. */
  *read<Reading extends Span>(reader: Reader<Reading>, within?: Span): Generator<Reading> {
    const column = this.columnOf(reader.mark);
    const { offsets } = column;
    const first = within ? firstFrom(offsets, within.start - REACH) : 0;
    const last = within ? firstFrom(offsets, within.end + REACH) : offsets.length;
    let done = 0;
    for (let index = first; index < last; index++) {
      const reading = this.readingAt(column, index, reader);
      if (!reading || reading.start < done) continue;
      done = reading.end;
      if (!within || (reading.end >= within.start && reading.start <= within.end)) yield reading;
    }
  }

  /** The last reading from a site in this range. */
  last<Reading extends Span>(reader: Reader<Reading>, { start, end }: Span): Reading | undefined {
    const column = this.columnOf(reader.mark);
    const first = firstFrom(column.offsets, start);
    for (let index = firstFrom(column.offsets, end) - 1; index >= first; index--) {
      const reading = this.readingAt(column, index, reader);
      if (reading) return reading;
    }
    return undefined;
  }

  private scan(from: number, to: number): Column[] {
    const columns = this.marks.map((mark): Column => ({ mark, offsets: [], readings: [] }));
    this.scanner.scan(this.text, from, to, (offset, marks) => {
      for (let index = 0; index < columns.length; index++) {
        const column = columns[index] as Column;
        if (marks & column.mark) column.offsets.push(offset);
      }
    });
    return columns;
  }

  private columnOf(mark: number): Column {
    return this.columns[this.marks.indexOf(mark)] as Column;
  }

  private readingAt<Reading extends Span>(
    { offsets, readings }: Column,
    index: number,
    reader: Reader<Reading>,
  ): Reading | null {
    if (readings[index] === undefined) {
      if (readings.length < offsets.length) readings.length = offsets.length;
      readings[index] = reader.read(this.text, offsets[index] as number, this.game) ?? null;
    }
    return readings[index] as Reading | null;
  }
}

function shift({ offsets, readings }: Column, first: number, growth: number): void {
  for (let index = first; index < offsets.length; index++) {
    offsets[index] = (offsets[index] as number) + growth;
    const reading = readings[index];
    if (!reading) continue;
    reading.start += growth;
    reading.end += growth;
  }
}

function firstFrom(offsets: readonly number[], from: number): number {
  return firstIndex(offsets, (offset) => offset >= from);
}
