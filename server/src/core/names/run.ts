import { startsSentence, type Token } from './tokens';
import { splitLinks } from './vocabulary';

/** Some neighbouring words, starting and ending with a main word. Most are judged by those alone. */
export class Run {
  readonly start: number;
  readonly end: number;
  readonly tokens: readonly Token[];
  /** All its letters, the small words' too, as one word. */
  readonly joined: string = '';
  private knownLinks: readonly string[] | undefined;

  constructor(
    private readonly text: string,
    phrase: readonly Token[],
    readonly main: readonly Token[],
  ) {
    const first = main[0] as Token;
    const last = main[main.length - 1] as Token;
    this.start = first.start;
    this.end = last.end;
    this.tokens = phrase.slice(phrase.indexOf(first), phrase.indexOf(last) + 1);
    for (const { word } of this.tokens) this.joined += word;
  }

  get written(): string {
    return this.text.slice(this.start, this.end);
  }

  /** The small words before each of `main`. */
  get links(): readonly string[] {
    this.knownLinks ??= splitLinks(this.tokens.map(({ word }) => word)).links;
    return this.knownLinks;
  }

  /** Its capitals show that it is meant as a name. */
  get named(): boolean {
    return this.main.some(
      ({ capitalized }, index) =>
        capitalized && (index > 0 || !startsSentence(this.text, this.start)),
    );
  }
}

export interface Verdict {
  /** About the number of typos. */
  readonly cost: number;
  /** The words could be meant as they stand, so the fix needs a look. */
  readonly doubtful: boolean;
}
