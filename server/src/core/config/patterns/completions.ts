import type { Completion } from '../../analysis';
import { matchTyped } from '../../completion/names';
import { cardOf, summaryOf, type View } from '../../hover/cards';
import { itemNamesOf } from '../../names/spellings';
import { touches } from '../../text';
import type { PatternRule } from '../pattern-rule';
import { engineOf } from './dialect';
import { escapePosix } from './glob';
import { patternSpan } from './place';

/** Item names, in the form that matches them both identified and unidentified. */
export function patternCompletions(
  text: string,
  offset: number,
  rule: PatternRule,
  view: View,
): Completion[] {
  const span = patternSpan(rule);
  if (!touches(span, offset)) return [];
  const before = text.slice(span.start, offset);
  const after = text.slice(offset, span.end);
  // No name starts in a set, after a backslash, or right after a mark that opens a list elsewhere.
  if (/[,!+/:&]$|\\[a-z]?$|(?<!\\)\[[^\]]*$/i.test(before)) return [];
  const { game } = view;
  const isGlob = engineOf(game, rule.kind) === 'glob';
  const names = itemNamesOf(game);
  const opening = /(["'])[<>]?$/.exec(text.slice(rule.statement.start, span.start))?.[1] ?? '';
  const closing = text.slice(span.end, rule.statement.end).trim() ? '' : opening;
  return matchTyped(before, after, names).map(({ name, start, end }): Completion => {
    // An article before the name would tie the pattern to one of the two forms.
    const typed = before.slice(0, before.length + start);
    const article = rule.kind === 'msgtype' ? 0 : (ARTICLE.exec(typed)?.[0].length ?? 0);
    const lead = isGlob && typed.length === article ? '*' : '';
    const tail = end === after.length ? (isGlob ? '*' : '') + closing : '';
    return {
      start: offset + start - article,
      end: offset + end,
      label: name,
      text: lead + (isGlob ? name : escapePosix(name)) + tail,
      kind: 'artifact',
      detail: summaryOf(name, view),
      card: () => cardOf(name, view) ?? [],
    };
  });
}

const ARTICLE = /(?<!named )\bthe $/i;
