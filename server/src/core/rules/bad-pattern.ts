import type { Game } from '../catalog/game';
import type { PatternRule } from '../config/pattern-rule';
import { cacheByPattern } from '../config/patterns/cache';
import { engineOf, MAX_PATTERN_LENGTH, treeOf } from '../config/patterns/dialect';
import { escapePosix, globToPosix } from '../config/patterns/glob';
import { placeFinding } from '../config/patterns/place';
import { isRejection, parsePosix, type Rejection } from '../config/patterns/posix';
import { changeTo, type Finding, type Fix } from '../finding';
import { applyEdits, type Edit } from '../text';

/** The finding, if the game's `regcomp` rejects the pattern. Its message follows the game's name. */
export function patternError(rule: PatternRule, game: Game): Finding | undefined {
  if (engineOf(game, rule.kind) !== 'posix') return undefined;
  const finding = rule.pattern.length <= MAX_PATTERN_LENGTH ? errorOf(rule.pattern) : undefined;
  return finding && placeFinding(rule, finding);
}

const errorOf = cacheByPattern((pattern): Finding | undefined => {
  const rejection = parsePosix(pattern);
  if (!isRejection(rejection)) return undefined;
  const { cause, fixes } = explain(pattern, rejection);
  return {
    rule: 'bad-pattern',
    severity: 'error',
    start: rejection.start,
    end: rejection.end,
    message: `rejects this pattern: ${cause}.`,
    fixes: fixes.filter((fix) => getsPast(pattern, rejection, fix.edits)),
  };
});

/** A fix must leave a pattern that is valid, or that fails only on another fault. */
function getsPast(pattern: string, before: Rejection, edits: readonly Edit[]): boolean {
  const fixed = applyEdits(pattern, edits);
  const after = parsePosix(fixed);
  if (!isRejection(after)) return fixed !== '';
  return fixed.length - after.start !== pattern.length - before.start;
}

function explain(pattern: string, rejection: Rejection): { cause: string; fixes: Fix[] } {
  const { start, end } = rejection;
  const part = pattern.slice(start, end);
  const edit = (title: string, text: string, from = start, to = end): Fix => ({
    title,
    edits: [{ start: from, end: to, text }],
  });
  const literal = edit(`Match "${part}" itself`, escapePosix(part));
  const remove = edit(`Remove "${part}"`, '');
  const close = (mark: string): Fix =>
    edit(`Close it with "${mark}"`, mark, pattern.length, pattern.length);
  switch (rejection.reason) {
    case 'nothing-to-repeat':
      if (pattern.startsWith('(?', start - 1) && start > 0) {
        const plain = pattern[end] === ':' ? [edit('Use a plain group', '', start, end + 1)] : [];
        return { cause: 'POSIX regular expressions have no "(?" groups', fixes: plain };
      }
      if (part === '*' || part === '?') {
        const cause = `in a regular expression "${part}" is no wildcard, and has nothing to repeat here`;
        return { cause, fixes: [fromGlob(pattern), literal] };
      }
      return { cause: `"${part}" has nothing before it to repeat`, fixes: [literal] };
    case 'open-group': {
      const closesLiterally = pattern.includes('\\)', end);
      const fixes = closesLiterally ? [literal] : [close(')'), literal];
      return { cause: '"(" is never closed', fixes };
    }
    case 'open-bracket':
      return { cause: '"[" is never closed', fixes: [literal, close(']')] };
    case 'bad-count':
      return { cause: `"${part}" is no repeat count, such as {2} or {1,3}`, fixes: [literal] };
    case 'bad-range': {
      if (part === '-') return { cause: '"-" must come first or last in a set', fixes: [remove] };
      const turned = /^\w-\w$/.test(part)
        ? [changeTo(rejection, [...part].reverse().join(''))]
        : [];
      return { cause: `"${part}" is no range from a lower character to a higher`, fixes: turned };
    }
    case 'bad-class':
      return { cause: `"${part}" is no character class, such as [:digit:]`, fixes: [] };
    case 'bad-backreference':
      return {
        cause: `"${part}" refers to no earlier group`,
        fixes: [changeTo(rejection, part.slice(1))],
      };
    case 'last-backslash':
      return { cause: 'it ends in a backslash, with nothing to escape', fixes: [remove, literal] };
  }
}

/** An escape, a choice, an anchor, a repeated dot, or a set such as `[0-9]`, `[^a]` or `[Cc]`. */
const REGEX_MARK = /[\\|]|(?<=^|[[(])\^|\$(?=\)|$)|\.[*+]|\[(?:\w\w\]|[\w +-]{0,9}\w-\w|\[:)/;

/** To a glob, brackets are plain text. A pattern with a mark of a regular expression keeps those. */
function fromGlob(pattern: string): Fix {
  const isPureGlob = !REGEX_MARK.test(pattern);
  const text = isPureGlob
    ? globToPosix(pattern)
    : pattern
        .replace(/\\.|\[[^\]]*\]|\.?\*+/g, (part) => (/^[.*]/.test(part) ? '.*' : part))
        .replace(/(?<=^|(?<!\\)[|(^])\?/g, '.')
        .replace(/^\.\*(?=.)|(?<=[^\\])\.\*$/g, '');
  // A shell's glob has sets, so the author may have meant one.
  const isSure = isPureGlob && pattern.startsWith('*') && !pattern.includes('[');
  return {
    title: `Change to the regular expression "${text}"`,
    edits: [{ start: 0, end: pattern.length, text }],
    safe: isSure && treeOf(text, 'posix') !== undefined,
  };
}
