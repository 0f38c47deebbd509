import type { Game } from '../../catalog/game';
import type { Finding } from '../../finding';
import { memoize } from '../../memoize';
import { deadParts } from '../../rules/dead-pattern';
import { misreadSource } from '../../rules/dead-pattern/source';
import { shadowedRules } from '../../rules/shadowed-rule';
import { byPosition } from '../../text';
import type { PatternRule } from '../pattern-rule';
import { cacheByPattern } from './cache';
import { dialectOf, engineOf, type Kind } from './dialect';
import { foreignNames } from './foreign-names';
import { misspellings } from './misspellings';
import { placeFinding } from './place';

export interface GameRules {
  readonly game: Game;
  readonly rules: readonly PatternRule[];
}

/** More than any host lists. Going on would only take time and memory. */
const MOST_FINDINGS = 20_000;

/**
 * What the games accept in silence, in order of position. A fault that only some of several games
 * have is `info`, and names them.
 */
export function patternFindings(text: string, rulesByGame: readonly GameRules[]): Finding[] {
  const isOneGame = rulesByGame.length === 1;
  const all = rulesByGame.map(({ game, rules }) => faultsOf(text, rules, game, isOneGame));
  const [first, ...others] = rulesByGame;
  // The search for shadowed rules is the costly part, and most files read alike in every version.
  const isShared = first !== undefined && others.every((other) => readAlike(first, other));
  if (isShared) {
    const shadowed = shadowedRules(text, first.rules, first.game);
    return merged(all, rulesByGame).concat(shadowed).sort(byPosition);
  }
  const withShadowed = rulesByGame.map(({ game, rules }, index) =>
    shadowedRules(text, rules, game).concat(all[index] ?? []),
  );
  return merged(withShadowed, rulesByGame).sort(byPosition);
}

/** From the findings of each game. */
function merged(all: readonly Finding[][], games: readonly GameRules[]): Finding[] {
  const byPlace = new Map<string, Map<string, Finding>>();
  games.forEach(({ game }, index) => {
    for (const finding of all[index] ?? []) {
      const key = `${finding.rule} ${finding.start} ${finding.end}`;
      byPlace.set(key, (byPlace.get(key) ?? new Map()).set(game.title, finding));
    }
  });
  return [...byPlace.values()].map((byTitle): Finding => {
    const findings = [...byTitle.values()];
    const newest = findings.at(-1) as Finding;
    const isInAll = findings.length === games.length;
    if (isInAll && findings.every(({ message }) => message === newest.message)) return newest;
    const message = [...byTitle].map(([title, each]) => inVersion(title, each.message)).join(' ');
    if (isInAll) return { ...newest, message };
    const fixes = newest.fixes.map((fix) => ({ ...fix, safe: false }));
    return { ...newest, severity: 'info', message, fixes };
  });
}

function readAlike(one: GameRules, other: GameRules): boolean {
  const [dialect, otherDialect] = [dialectOf(one.game), dialectOf(other.game)];
  const isSame = (rule: PatternRule, index: number): boolean => {
    const { statement, pattern, effect, section } = other.rules[index] as PatternRule;
    return (
      statement.start === rule.statement.start &&
      pattern === rule.pattern &&
      effect === rule.effect &&
      section === rule.section
    );
  };
  return (
    dialect.engines === otherDialect.engines &&
    dialect.leaveWins === otherDialect.leaveWins &&
    one.rules.length === other.rules.length &&
    one.rules.every(isSame)
  );
}

function faultsOf(
  text: string,
  rules: readonly PatternRule[],
  game: Game,
  isOnlyGame: boolean,
): Finding[] {
  const findings: Finding[] = [];
  const faultsByKind = faultsIn(game)(isOnlyGame);
  for (const rule of rules) {
    if (findings.length > MOST_FINDINGS) break;
    const inSource = engineOf(game, rule.kind) === 'posix' ? misreadSource(text, rule) : [];
    for (const fault of inSource) findings.push(placeFinding(rule, fault));
    for (const fault of faultsByKind(rule.kind)(rule.pattern)) {
      findings.push(placeFinding(rule, fault));
    }
  }
  return findings;
}

function inVersion(title: string, message: string): string {
  return `In ${title}, ${message.charAt(0).toLowerCase()}${message.slice(1)}`;
}

const faultsIn = memoize((game: Game) =>
  memoize((isOnlyGame: boolean) =>
    memoize((kind: Kind) =>
      cacheByPattern((pattern) => [
        ...misspellings(pattern, kind, game),
        ...(isOnlyGame ? foreignNames(pattern, kind, game) : []),
        ...deadParts(pattern, kind, game),
      ]),
    ),
  ),
);
