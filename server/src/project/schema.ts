import * as v from 'valibot';
import { GAME_SETTINGS } from '../../../data/games';
import { once } from '../core/memoize';
import { RULES } from '../core/rules/table';
import { DEFAULT_SETTINGS, type Settings } from '../core/settings';

/** The settings that were given, or a sentence that names the key that is wrong. */
export type Parsed =
  | { readonly settings: Partial<Settings>; readonly message?: undefined }
  | { readonly settings?: undefined; readonly message: string };

/** Reads an editor's settings. Editors add keys of their own, such as `trace`, so those pass. */
export function parseSettings(value: unknown): Parsed {
  return value == null ? { settings: {} } : parseWith(v.object(settingEntries()), value);
}

/** Reads a project file's value, in which an unknown key is a mistake. */
export function parseProjectSettings(value: unknown): Parsed {
  return parseWith(projectSchema(), value);
}

export function projectSchema(): v.GenericSchema {
  return closedObject({ $schema: v.optional(v.string('a string')), ...settingEntries() });
}

const settingEntries = once(() => {
  const level = oneOf(['error', 'warning', 'info', 'off']);
  const rules = Object.entries(RULES).map(([id, text]) => [id, setting(level, text)]);
  return {
    game: setting(
      oneOf(GAME_SETTINGS),
      'The game whose names and rules apply. "auto" follows the variant that a file names.',
      DEFAULT_SETTINGS.game,
    ),
    notes: setting(
      oneOf(['auto', 'always', 'never']),
      'Which Markdown and plain text files are checked. "auto" checks those about NetHack.',
      DEFAULT_SETTINGS.notes,
    ),
    words: setting(
      v.array(v.string('a string'), 'a list of strings'),
      'Words and phrases that are never flagged as misspelled.',
      DEFAULT_SETTINGS.words,
    ),
    rules: setting(
      closedObject(Object.fromEntries(rules)),
      'The severity of each rule, or "off".',
      DEFAULT_SETTINGS.rules,
    ),
  };
});

function setting(schema: v.GenericSchema, description: string, initial?: unknown): v.GenericSchema {
  const metadata = initial === undefined ? {} : { default: initial };
  return v.optional(v.pipe(schema, v.description(description), v.metadata(metadata)));
}

function oneOf(values: readonly string[]): v.GenericSchema {
  return v.picklist(values, `one of ${quoted(values)}`);
}

function closedObject(entries: v.ObjectEntries): v.GenericSchema {
  return v.strictObject(entries, (issue) =>
    isUnknownKey(issue) ? quoted(Object.keys(entries)) : 'an object',
  );
}

function parseWith(schema: v.GenericSchema, value: unknown): Parsed {
  const { output, issues } = v.safeParse(schema, value, { abortEarly: true });
  return issues ? { message: explain(issues[0]) } : { settings: output as Partial<Settings> };
}

/** Each schema's own message says what it expects. */
function explain(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue);
  if (key === null) return 'The settings must be an object, such as { "game": "3.6.7" }.';
  if (isUnknownKey(issue)) return `Unknown key "${key}". The keys are ${issue.message}.`;
  return `"${key}" must be ${issue.message}, not ${issue.received}.`;
}

function isUnknownKey(issue: v.BaseIssue<unknown>): boolean {
  return issue.expected === 'never';
}

function quoted(values: readonly string[]): string {
  return values.map((value) => `"${value}"`).join(', ');
}
