import { fstatSync, writeSync } from 'node:fs';
import { styleText } from 'node:util';
import { once } from '../core/memoize';
import { Refusal, reasonOf } from '../disk/refusal';
import { whenReady } from './when-ready';

export type Style = Parameters<typeof styleText>[0];

export const standardOutput: () => Output = once(() => new Output(1));
export const standardError: () => Output = once(() => new Output(2));

const ERASE_LINE = '\r\x1b[K';

/** Both outputs may share one terminal, so a write to either erases the passing line. */
let passingLineOn: Output | undefined;

/** Standard output or standard error. */
export class Output {
  /** Only a terminal gets Node's stream, which takes milliseconds to set up. */
  private readonly stream: NodeJS.WriteStream | undefined;
  private readonly isTerminal: boolean;
  private readonly isColored: boolean;
  private isClosed = false;

  constructor(private readonly descriptor: 1 | 2) {
    const { TERM, NO_COLOR, FORCE_COLOR } = process.env;
    const stream = fstatSync(descriptor).isCharacterDevice()
      ? process[descriptor === 1 ? 'stdout' : 'stderr']
      : undefined;
    this.stream = stream?.isTTY ? stream : undefined;
    this.isTerminal = this.stream !== undefined && TERM !== 'dumb';
    this.isColored = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : this.isTerminal);
  }

  write(data: string | Uint8Array): void {
    passingLineOn?.send(ERASE_LINE);
    passingLineOn = undefined;
    this.send(data);
  }

  /** Shows a line until the next write, if this is a terminal. */
  showInPassing(line: string): void {
    if (!this.isTerminal) return;
    this.write(line);
    passingLineOn = this;
  }

  /** The text in a style, if styles are shown here. */
  paint(style: Style, text: string): string {
    return this.isColored ? styleText(style, text, { validateStream: false }) : text;
  }

  private send(data: string | Uint8Array): void {
    if (this.stream) {
      this.stream.write(data);
      return;
    }
    const bytes = Buffer.from(data);
    try {
      for (let done = 0; done < bytes.length && !this.isClosed; ) {
        done += whenReady(() => writeSync(this.descriptor, bytes, done));
      }
    } catch (error) {
      this.isClosed = true;
      // A reader such as `head` has seen all that it wants, and a failed complaint has nowhere to go.
      if ((error as NodeJS.ErrnoException).code === 'EPIPE' || this.descriptor === 2) return;
      throw new Refusal(`Cannot write the output. ${reasonOf(error)}`);
    }
  }
}
