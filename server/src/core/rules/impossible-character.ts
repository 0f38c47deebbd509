import {
  choicesFor,
  conflictOf,
  formatCode,
  nearestPossible,
  parseCode,
} from '../catalog/character';
import type { Game } from '../catalog/game';
import { characterOf, choicesIn } from '../config/hero';
import { replace } from '../config/problem';
import type { Reading } from '../config/read';
import type { Reader } from '../config/reader';
import type { Choice } from '../config/values/character';
import { changeTo, type Finding } from '../finding';
import { memoize } from '../memoize';
import type { Span } from '../text';

const MOST_FIXES = 4;

/** For a character code in notes that neither the game nor any of `excusing` allows. */
export function impossibleCode(
  { start, end }: Span,
  code: string,
  game: Game,
  excusing: readonly Game[],
): Finding | undefined {
  const character = parseCode(code, game);
  const message = character && conflictOf(character, game);
  const allows = (other: Game): boolean => {
    const there = parseCode(code, other);
    return there !== undefined && !conflictOf(there, other);
  };
  if (!character || !message || excusing.some(allows)) return undefined;
  const separator = code.includes('-') ? '-' : ' ';
  const fixes = nearestPossible(character, game)
    .slice(0, MOST_FIXES)
    .map((near) => changeTo({ start, end }, formatCode(near, game).replaceAll('-', separator)));
  return { start, end, rule: 'impossible-character', severity: 'warning', message, fixes };
}

/** In a config the game keeps the role, then checks each other part and replaces a misfit. */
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
