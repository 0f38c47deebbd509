import { parseArgs } from 'node:util';
import { GAME_SETTINGS } from '../../../data/games';
import { Refusal } from '../disk/refusal';

type Types = Record<string, 'string' | 'boolean'>;
type Values<T extends Types> = { [Name in keyof T]?: T[Name] extends 'string' ? string : boolean };

/** Splits a command's arguments into its options and the rest. */
export function parseOptions<const T extends Types>(
  args: string[],
  types: T,
): { options: Values<T>; words: string[] } {
  const declared = new Map(Object.entries(types));
  // Strict parsing would take the "-1" of "--enchantment -1" and "show -1 Sting" for an option.
  const { values, tokens } = parseArgs({
    args,
    options: Object.fromEntries([...declared].map(([name, type]) => [name, { type }])),
    strict: false,
    tokens: true,
  });
  const words = new Map<number, string>();
  for (const token of tokens) {
    const written = args[token.index] ?? '';
    if (token.kind === 'positional' || /^-\d/.test(written)) words.set(token.index, written);
    else if (token.kind === 'option') checkOption(token, declared);
  }
  return { options: values as Values<T>, words: [...words.values()] };
}

/** The value of `--game`, in any letter case. */
export function gameOption(value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  return oneOf('--game', value, GAME_SETTINGS);
}

export function formatOption(value = 'text'): 'text' | 'json' {
  return oneOf('--format', value, ['text', 'json']);
}

export function oneOf<const T extends string>(
  what: string,
  value: string,
  choices: readonly T[],
): T {
  const choice = choices.find((candidate) => candidate === value.toLowerCase());
  if (choice) return choice;
  throw new Refusal(`${what} must be one of ${choices.join(', ')}; not "${value}".`);
}

function checkOption(
  { name, rawName, value }: { name: string; rawName: string; value?: string },
  declared: ReadonlyMap<string, string>,
): void {
  const type = declared.get(name);
  if (!type) {
    const known = [...declared.keys()].map((option) => `--${option}`).join(', ');
    throw new Refusal(`Unknown option "${rawName}". This command takes ${known}.`);
  }
  if (type === 'boolean' && value !== undefined) throw new Refusal(`${rawName} takes no value.`);
  if (type === 'string' && (value === undefined || value.startsWith('--'))) {
    throw new Refusal(`${rawName} needs a value.`);
  }
}
