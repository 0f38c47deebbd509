import type { Game } from '../../catalog/game';
import type { Finding } from '../../finding';
import { memoize } from '../../memoize';
import { deadParts } from '../../rules/dead-pattern';
import { shadowedRules } from '../../rules/shadowed-rule';
import { byPosition } from '../../text';
import type { PatternRule } from '../pattern-rule';
import { cacheByPattern } from './cache';
import { misreadSource } from './dead/source';
import { engineOf, type Kind } from './dialect';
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
  const byPlace = new Map<string, { title: string; finding: Finding }[]>();
  for (const { game, rules } of rulesByGame) {
    for (const finding of findingsOf(text, rules, game)) {
      const key = `${finding.rule} ${finding.start} ${finding.end}`;
      const verdicts = byPlace.get(key) ?? [];
      verdicts.push({ title: game.title, finding });
      byPlace.set(key, verdicts);
    }
  }
  const findings = [...byPlace.values()].map((verdicts): Finding => {
    const { finding } = verdicts.at(-1) as { finding: Finding };
    const isInAll = verdicts.length >= rulesByGame.length;
    if (isInAll && verdicts.every((each) => each.finding.message === finding.message))
      return finding;
    const message = verdicts.map((each) => inVersion(each.title, each.finding.message)).join(' ');
    if (isInAll) return { ...finding, message };
    const fixes = finding.fixes.map((fix) => ({ ...fix, safe: false }));
    return { ...finding, severity: 'info', message, fixes };
  });
  return findings.sort(byPosition);
}

function findingsOf(text: string, rules: readonly PatternRule[], game: Game): Finding[] {
  const findings: Finding[] = [];
  const faultsOf = faultsIn(game);
  for (const rule of rules) {
    if (findings.length > MOST_FINDINGS) return findings;
    if (engineOf(game, rule.kind) === 'posix') findings.push(...misreadSource(text, rule));
    for (const fault of faultsOf(rule.kind)(rule.pattern)) findings.push(placeFinding(rule, fault));
  }
  return findings.concat(shadowedRules(text, rules, game));
}

function inVersion(title: string, message: string): string {
  return `In ${title}, ${message.charAt(0).toLowerCase()}${message.slice(1)}`;
}

const faultsIn = memoize((game: Game) =>
  memoize((kind: Kind) =>
    cacheByPattern((pattern) => [
      ...misspellings(pattern, kind, game),
      ...deadParts(pattern, kind, game),
    ]),
  ),
);
