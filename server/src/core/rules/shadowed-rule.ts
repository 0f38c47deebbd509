import type { Game } from '../catalog/game';
import type { PatternRule } from '../config/pattern-rule';
import { type Budget, covers } from '../config/patterns/covers';
import { byPrecedence, dialectOf, engineOf, isReadWith } from '../config/patterns/dialect';
import { type Outline, outlineOf } from '../config/patterns/outline';
import { OutlineIndex } from '../config/patterns/outline-index';
import { patternSpan } from '../config/patterns/place';
import type { Finding, Fix } from '../finding';
import { memoize, once } from '../memoize';
import { type Edit, lineEndOf, lineStartOf } from '../text';

interface Outlined {
  readonly rule: PatternRule;
  readonly outline: Outline;
  /** The higher one wins. */
  readonly rank: number;
}

/** The work allowed for one rule, which keeps the whole search linear. Real rules need far less. */
const STEPS_PER_RULE = 2000;

/** The rules that are proven never to win, where the one that does has another effect. */
export function shadowedRules(text: string, rules: readonly PatternRule[], game: Game): Finding[] {
  const findings: Finding[] = [];
  const lineEnd = once(() => lineEndOf(text));
  const indexOf = memoize((_kind: string) =>
    memoize((_section: string | undefined) => new OutlineIndex<Outlined>()),
  );
  const ranked = byPrecedence(rules, game);
  for (let rank = ranked.length - 1; rank >= 0; rank--) {
    const rule = ranked[rank] as PatternRule;
    const engine = engineOf(game, rule.kind);
    const outline = engine && rule.effect ? outlineOf(rule.pattern, engine) : undefined;
    if (!outline) continue;
    const own = indexOf(rule.kind)(rule.section);
    const rivals = own.candidates(outline);
    if (rule.section !== undefined)
      rivals.push(...indexOf(rule.kind)(undefined).candidates(outline));
    const winner = strongestCover(outline, rivals);
    if (!winner) own.add(outline, { rule, outline, rank });
    else if (winner.rule.effect !== rule.effect) {
      const leaveWins = winner.rule.effect === 'leave' && dialectOf(game).leaveWins === true;
      // Where the two match the same texts, a swap would only hide the other one.
      const canMove =
        !leaveWins &&
        isReadWith(rule, winner.rule) &&
        !covers(outline, winner.outline, { left: STEPS_PER_RULE });
      const removal = removeLine(text, rule);
      const fixes: Fix[] = [{ title: 'Remove this rule', edits: [removal] }];
      if (canMove) fixes.unshift(moveBelow(text, rule, winner.rule, lineEnd()));
      findings.push(findingFor(rule, winner.rule, leaveWins, fixes));
    }
  }
  return findings;
}

function strongestCover(outline: Outline, rivals: readonly Outlined[][]): Outlined | undefined {
  const budget: Budget = { left: STEPS_PER_RULE };
  let winner: Outlined | undefined;
  for (const bucket of rivals) {
    for (const rival of bucket) {
      if (budget.left < 0) return winner;
      if (rival.rank <= (winner?.rank ?? -1)) break;
      if (covers(rival.outline, outline, budget)) winner = rival;
    }
  }
  return winner;
}

function findingFor(
  rule: PatternRule,
  winner: PatternRule,
  leaveWins: boolean,
  fixes: readonly Fix[],
): Finding {
  const reason = leaveWins ? 'a rule that leaves always wins' : 'the last match wins';
  return {
    rule: 'shadowed-rule',
    severity: 'warning',
    ...patternSpan(rule),
    message: `This rule never applies: "${winner.pattern}" (${winner.effect}) matches all that it does, and ${reason}.`,
    related: { ...patternSpan(winner), message: 'This rule wins.' },
    fixes,
  };
}

/** Moving the loser, not the winner, changes nothing for texts that the loser does not match. */
function moveBelow(text: string, rule: PatternRule, winner: PatternRule, lineEnd: string): Fix {
  const removal = removeLine(text, rule);
  const moved = lineEnd + text.slice(removal.start, rule.statement.end);
  const at = lineEndFrom(text, winner.statement.end);
  return {
    title: 'Move this rule below the one that wins',
    edits: [removal, { start: at, end: at, text: moved }],
  };
}

function removeLine(text: string, { statement }: PatternRule): Edit {
  const start = lineStartOf(text, statement.start);
  return { start, end: text.indexOf('\n', statement.end) + 1 || text.length, text: '' };
}

function lineEndFrom(text: string, offset: number): number {
  const feed = text.indexOf('\n', offset);
  if (feed < 0) return text.length;
  return text[feed - 1] === '\r' ? feed - 1 : feed;
}
