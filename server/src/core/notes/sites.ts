import type { Game } from '../catalog/game';
import type { Scanner, Site } from '../names/scanner';
import { firstIndex, type Span } from '../text';

/** Reads one kind of thing at the sites with one mark. It looks no further than `REACH`. */
export interface Reader<Reading extends Span> {
  readonly mark: number;
  read(text: string, offset: number, game: Game): Reading | undefined;
}

/** An edit changes no site and no reading further away than this. */
export const REACH = 512;

interface ReadSite {
  offset: number;
  /** Null where there is nothing; undefined until asked for. */
  reading: { start: number; end: number } | null | undefined;
}

/** The scanner's sites in one text, and what was read there, kept up to date across edits. */
export class Sites {
  private readonly byMark = new Map<number, ReadSite[]>();

  constructor(
    private text: string,
    readonly game: Game,
    private readonly scanner: Scanner,
    marks: readonly number[],
  ) {
    const found = scanner.scan(text);
    for (const mark of marks) this.byMark.set(mark, withMark(found, mark));
  }

  /** `text` is the whole text after `replaced` was replaced. */
  edit(replaced: Span, text: string): void {
    const growth = text.length - this.text.length;
    const from = Math.max(0, replaced.start - REACH);
    const oldTo = Math.min(this.text.length, replaced.end + REACH);
    const found = this.scanner.scan(text, from, oldTo + growth);
    this.text = text;
    for (const [mark, sites] of this.byMark) {
      const later = sites.slice(firstFrom(sites, oldTo));
      for (const site of later) {
        site.offset += growth;
        if (!site.reading) continue;
        site.reading.start += growth;
        site.reading.end += growth;
      }
      const earlier = sites.slice(0, firstFrom(sites, from));
      this.byMark.set(mark, earlier.concat(withMark(found, mark), later));
    }
  }

  has(mark: number): boolean {
    return this.sitesWith(mark).length > 0;
  }

  offsets(mark: number): number[] {
    return this.sitesWith(mark).map(({ offset }) => offset);
  }

  /** The readings that reach into the span, in order. Of two that overlap, the first stands. */
  *read<Reading extends Span>(reader: Reader<Reading>, within?: Span): Generator<Reading> {
    const sites = this.sitesWith(reader.mark);
    const first = within ? firstFrom(sites, within.start - REACH) : 0;
    const last = within ? firstFrom(sites, within.end + REACH) : sites.length;
    let done = 0;
    for (let index = first; index < last; index++) {
      const reading = this.readingAt(sites[index] as ReadSite, reader);
      if (!reading || reading.start < done) continue;
      done = reading.end;
      if (!within || (reading.end >= within.start && reading.start <= within.end)) yield reading;
    }
  }

  /** The last reading from a site in this range. */
  last<Reading extends Span>(reader: Reader<Reading>, { start, end }: Span): Reading | undefined {
    const sites = this.sitesWith(reader.mark);
    const first = firstFrom(sites, start);
    for (let index = firstFrom(sites, end) - 1; index >= first; index--) {
      const reading = this.readingAt(sites[index] as ReadSite, reader);
      if (reading) return reading;
    }
    return undefined;
  }

  private sitesWith(mark: number): ReadSite[] {
    return this.byMark.get(mark) as ReadSite[];
  }

  private readingAt<Reading extends Span>(site: ReadSite, reader: Reader<Reading>): Reading | null {
    if (site.reading === undefined) {
      site.reading = reader.read(this.text, site.offset, this.game) ?? null;
    }
    return site.reading as Reading | null;
  }
}

function withMark(sites: readonly Site[], mark: number): ReadSite[] {
  const marked: ReadSite[] = [];
  for (let index = 0; index < sites.length; index++) {
    const { offset, marks } = sites[index] as Site;
    if (marks & mark) marked.push({ offset, reading: undefined });
  }
  return marked;
}

function firstFrom(sites: readonly ReadSite[], offset: number): number {
  return firstIndex(sites, (site) => site.offset >= offset);
}
