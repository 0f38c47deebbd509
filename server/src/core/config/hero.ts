import { type Character, choicesFor, conflictOf, formatCode, PARTS } from '../catalog/character';
import { memoize } from '../memoize';
import { replace } from './problem';
import type { Reading } from './read';
import type { Reader } from './reader';
import type { Scope } from './scopes';
import type { Choice } from './values/character';

const MOST_FIXES = 4;

/** The game keeps the role, then checks race, gender and alignment in turn and replaces a misfit. */
export function reportImpossibleHeroes(reader: Reader, changes: Reading['scopeChanges']): void {
  const { game } = reader;
  const scopes = new Set(changes.flatMap(({ scope }) => scope ?? []));
  const conflictIn = memoize((hero: string) => conflictOf(JSON.parse(hero), game));
  const reported = new Set<Choice>();
  for (const scope of scopes.size > 0 ? scopes : [undefined]) {
    const kept: Choice[] = [];
    for (const choice of choicesIn(reader, scope)) {
      const conflict = conflictIn(JSON.stringify(characterOf([...kept, choice])));
      if (!conflict) kept.push(choice);
      if (!conflict || reported.has(choice)) continue;
      reported.add(choice);
      reportMisfit(choice, kept, conflict, reader);
    }
  }
}

function reportMisfit(
  misfit: Choice,
  kept: readonly Choice[],
  conflict: string,
  reader: Reader,
): void {
  const { part, word, isSuffix } = misfit;
  const values = choicesFor(part, characterOf(kept), reader.game);
  const fixes = values
    .slice(0, MOST_FIXES)
    .map((value) => replace(word, isSuffix ? formatCode({ [part]: value }, reader.game) : value));
  const isForced = values.length === 1 && reader.game.vanilla;
  const outcome = isForced ? `makes the ${part} ${values[0]} instead` : `will not use this ${part}`;
  const cause = kept[0]?.word;
  const related = cause && {
    start: cause.start,
    end: cause.end,
    message: `The ${kept[0]?.part} is chosen here.`,
  };
  reader.statement = misfit.statement;
  reader.report('warning', 'impossible-character', word, `${outcome}. ${conflict}`, fixes, related);
}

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
