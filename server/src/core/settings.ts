import type { Severity } from './finding';
import type { RuleId } from './rules/table';

export interface Settings {
  /** A game id or `auto`. */
  readonly game: string;
  readonly notes: 'auto' | 'always' | 'never';
  readonly words: readonly string[];
  readonly rules: Readonly<Partial<Record<RuleId, Severity | 'off'>>>;
}

export const DEFAULT_SETTINGS: Settings = { game: 'auto', notes: 'auto', words: [], rules: {} };

/** A later layer beats an earlier one, except that words add up and rules merge by id. */
export function mergeSettings(layers: readonly Partial<Settings>[]): Settings {
  return {
    game: layers.findLast(({ game }) => game)?.game ?? DEFAULT_SETTINGS.game,
    notes: layers.findLast(({ notes }) => notes)?.notes ?? DEFAULT_SETTINGS.notes,
    words: layers.flatMap(({ words }) => words ?? []),
    rules: Object.fromEntries(layers.flatMap(({ rules }) => Object.entries(rules ?? {}))),
  };
}
