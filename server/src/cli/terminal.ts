import { standardError, standardOutput } from './output';

const PROGRESS_DELAY = 500;
const PROGRESS_INTERVAL = 100;

let nextProgress: number | undefined;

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
  standardError().showInPassing(describe());
}
