import { getSystemErrorMap } from 'node:util';
import { capitalized } from '../core/catalog/phrases';

/** Something that we decline to do, with the reason in the user's terms. */
export class Refusal extends Error {}

/** Why something failed, as a sentence without the system's codes. */
export function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const text = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return text ? `${capitalized(text)}.` : `Internal error: ${error}`;
}
