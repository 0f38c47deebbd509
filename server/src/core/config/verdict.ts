import type { Game } from '../catalog/game';
import type { Finding, Severity } from '../finding';
import { groupBy } from '../group-by';
import { byPosition, overlaps } from '../text';
import type { Problem } from './problem';

/** A game and what it makes of the file. */
export interface Judgement {
  readonly game: Game;
  readonly problems: readonly Problem[];
}

/**
 * The findings under one game, or under the two that `auto` stands for. There a statement is an
 * error if both reject it, and what only one of them minds is a hint.
 */
export function findingsOf([first, second]: readonly Judgement[]): Finding[] {
  if (!first) return [];
  if (!second)
    return first.problems.map((each) => toFinding(each, first.game.title, each.severity));
  const olds = byStatement(first.problems);
  const news = byStatement(second.problems);
  return [...new Set([...olds.keys(), ...news.keys()])].flatMap((statement) => {
    const [older, newer] = [olds.get(statement) ?? [], news.get(statement) ?? []];
    const twins = new Map(newer.map((problem) => [problem, twinOf(problem, older)]));
    const paired = new Set(twins.values());
    const isShared = [...twins].some(([problem, twin]) => twin && isError(problem));
    const bothReject = older.some(isError) && newer.some(isError);
    const alone = (
      problem: Problem,
      { game }: Judgement,
      others: readonly Problem[],
    ): Finding[] => {
      // Each may reject a different part, and then the statement works in neither.
      const severity = isError(problem) && bothReject && !isShared ? 'error' : 'info';
      if (severity === 'info' && others.some((each) => isError(each) && overlap(each, problem)))
        return [];
      const fixes = problem.fixes.map((fix) => ({ ...fix, safe: fix.safe && fix.portable }));
      return [toFinding({ ...problem, fixes }, game.title, severity)];
    };
    return [
      ...older.flatMap((problem) => (paired.has(problem) ? [] : alone(problem, first, newer))),
      ...[...twins].flatMap(([problem, twin]) =>
        twin ? [shared(twin, problem, first.game, second.game)] : alone(problem, second, older),
      ),
    ].sort(byPosition);
  });
}

function shared(older: Problem, newer: Problem, olderGame: Game, newerGame: Game): Finding {
  const editsOf = ({ fixes }: Problem): string => JSON.stringify(fixes[0]?.edits);
  const agree = editsOf(older) === editsOf(newer) && older.fixes[0]?.safe;
  const fixes = newer.fixes.map((fix) => ({ ...fix, safe: fix.safe && (agree || fix.portable) }));
  if (older.says === newer.says) return toFinding({ ...newer, fixes }, 'NetHack', newer.severity);
  const says = newer.says + (isError(newer) ? ` ${olderGame.title} rejects it too.` : '');
  return toFinding({ ...newer, fixes, says }, newerGame.title, newer.severity);
}

function toFinding(problem: Problem, subject: string, severity: Severity): Finding {
  const { start, end, rule, says, related } = problem;
  const fixes = problem.fixes.map(({ title, edits, safe }) => ({ title, edits, safe: !!safe }));
  const message = `${subject} ${says}`;
  return { start, end, rule, severity, message, fixes, ...(related && { related }) };
}

function byStatement(problems: readonly Problem[]): Map<number, Problem[]> {
  return groupBy(problems, ({ statement }) => statement);
}

function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

/** The other game's complaint about the same place; the same complaint, if it has several. */
function twinOf(problem: Problem, others: readonly Problem[]): Problem | undefined {
  const alike = others.filter(
    (each) => each.severity === problem.severity && overlap(each, problem),
  );
  return alike.find(({ rule }) => rule === problem.rule) ?? alike[0];
}

function overlap(a: Problem, b: Problem): boolean {
  return a.start === b.start || overlaps(a, b);
}
