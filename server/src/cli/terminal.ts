import { styleText } from 'node:util';
import { once } from '../core/memoize';
import { reasonOf } from './refusal';

export type Style = Parameters<typeof styleText>[0];

/** One of the two output streams. */
export interface Output {
  write(data: string | Uint8Array): void;
  /** The text in a style, if the stream shows styles. */
  paint(style: Style, text: string): string;
}

export const standardOutput: () => Output = once(() => outputTo(process.stdout));
export const standardError: () => Output = once(() => outputTo(process.stderr));

const PROGRESS_DELAY = 500;
const PROGRESS_INTERVAL = 100;
const ERASE_LINE = '\r\x1b[K';

let nextProgress: number | undefined;
let progressShown = false;

export function print(text: string): void {
  standardOutput().write(text);
}

/** Tells the user of something that is no finding. */
export function complain(message: string): void {
  standardError().write(`nethack-lsp: ${harmless(message)}\n`);
}

/** Users' text with every character that could steer a terminal spelled out. */
export function harmless(text: string): string {
  return text.replace(
    // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
    /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g,
    (character) => `<U+${hexOf(character)}>`,
  );
}

export function hexOf(character: string): string {
  return character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
}

/** Keeps a line of progress in a terminal, once the run has proved long. */
export function showProgress(describe: () => string): void {
  const now = Date.now();
  nextProgress ??= now + PROGRESS_DELAY;
  if (now < nextProgress) return;
  nextProgress = now + PROGRESS_INTERVAL;
  if (!isTerminal(process.stderr)) return;
  process.stderr.write(ERASE_LINE + describe());
  progressShown = true;
}

export function clearProgress(): void {
  if (progressShown) process.stderr.write(ERASE_LINE);
  progressShown = false;
}

function outputTo(stream: NodeJS.WriteStream): Output {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen all that it wants.
    if (error.code === 'EPIPE') return;
    process.exitCode = 2;
    if (stream === process.stdout) complain(`Cannot write the output. ${reasonOf(error)}`);
  });
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const colored = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTerminal(stream));
  return {
    write(data) {
      clearProgress();
      if (stream.writable) stream.write(data);
    },
    paint: (style, text) => (colored ? styleText(style, text, { validateStream: false }) : text),
  };
}

function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== 'dumb';
}
