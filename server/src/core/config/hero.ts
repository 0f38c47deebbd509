import { type Character, PARTS } from '../catalog/character';
import type { Reading } from './read';
import type { Scope } from './scopes';
import type { Choice } from './values/character';

/** The words that decide the hero when the game picks this section. A name's suffixes come last. */
export function choicesIn(
  { choices }: Pick<Reading, 'choices'>,
  scope: Scope | undefined,
): Choice[] {
  const all = [...PARTS, 'name'].flatMap((key) => choices.get(key, scope) ?? []);
  const byPart = new Map(all.map((choice) => [choice.part, choice]));
  return PARTS.flatMap((part) => byPart.get(part) ?? []).filter(({ value }) => value !== 'random');
}

export function characterOf(choices: readonly Choice[]): Character {
  return Object.fromEntries(choices.map(({ part, value }) => [part, value]));
}

export function scopeAt({ scopeChanges }: Reading, offset: number): Scope | undefined {
  return scopeChanges.findLast(({ start }) => start <= offset)?.scope;
}
