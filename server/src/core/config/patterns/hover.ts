import type { Hover } from '../../analysis';
import { entriesOf } from '../../catalog/entry';
import type { Game } from '../../catalog/game';
import type { Block, Inline, Line } from '../../hover/card';
import { cardOf, type View } from '../../hover/cards';
import { memoize, once } from '../../memoize';
import { touches } from '../../text';
import type { PatternRule } from '../pattern-rule';
import { byPrecedence, engineOf, isReadWith, treeOf } from './dialect';
import { matcherOf } from './matcher';
import { namesIn } from './names';
import { type ItemEntry, identifiedTexts, unidentifiedTexts } from './object-text';
import { mayMatch, outlineOf } from './outline';
import { patternSpan, placeSpan } from './place';

/** With the first text of each form that the pattern matches. */
interface Match {
  readonly item: ItemEntry;
  readonly identified?: string;
  readonly unidentified?: string;
}

/** Undefined where that cannot be told. */
type Test = (text: string) => boolean | undefined;

/** So many fit without scrolling. Fewer are listed above a name's own card. */
const MOST_LISTED = 8;
const MOST_LISTED_WITH_CARD = 3;
/** How many other patterns one hover may compile. */
const MOST_COMPILED = 200;

/** The items that the pattern matches and what becomes of them, then the card of a name there. */
export function patternHover(
  rules: readonly PatternRule[],
  offset: number,
  view: View,
): Hover | undefined {
  const rule = rules.find((each) => touches(patternSpan(each), offset));
  if (!rule) return undefined;
  const { game } = view;
  const name = namesIn(rule.pattern, engineOf(game, rule.kind), game)
    .map((each) => placeSpan(rule, each))
    .find((each) => touches(each, offset));
  const matches = matchesOf(rule, game).sort(
    (a, b) => Number(b.item === name?.item) - Number(a.item === name?.item),
  );
  const most = name ? MOST_LISTED_WITH_CARD : MOST_LISTED;
  const card = [
    ...(matches.length > 0
      ? listing(matches, most, winnerFinder(rule, rules, game), rule, game)
      : []),
    ...((name && cardOf(name.item.name, view)) ?? []),
  ];
  const { start, end } = name ?? patternSpan(rule);
  return card.length > 0 ? { start, end, card } : undefined;
}

function matchesOf(rule: PatternRule, game: Game): Match[] {
  const test = testOf(rule, game, { left: 1 });
  return entriesOf(game).flatMap((item) => {
    if (item.kind === 'race') return [];
    const identified = identifiedTexts(item, game, rule.kind).find(test);
    const unidentified = unidentifiedTexts(item, game, rule.kind).find(test);
    return identified || unidentified ? [{ item, identified, unidentified }] : [];
  });
}

/** The pattern is compiled only for a text that it may match, and only while the budget lasts. */
function testOf({ pattern, kind }: PatternRule, game: Game, budget: { left: number }): Test {
  const engine = engineOf(game, kind);
  const outline = engine && outlineOf(pattern, engine);
  const matcher = once(() => {
    const tree = treeOf(pattern, engine);
    if (!tree) return () => false;
    return budget.left-- > 0 ? matcherOf(tree) : undefined;
  });
  return (text) => mayMatch(outline, text) && matcher()?.(text);
}

type WinnerOf = (text: string) => PatternRule | undefined;

/** For a text that the rule matches: the rule that decides, whenever this one is read. */
function winnerFinder(rule: PatternRule, rules: readonly PatternRule[], game: Game): WinnerOf {
  const ranked = byPrecedence(rules, game);
  const budget = { left: MOST_COMPILED };
  const rivals = ranked
    .slice(ranked.indexOf(rule) + 1)
    .filter((other) => other.kind === rule.kind && other.effect && isReadWith(other, rule))
    .reverse();
  const testFor = memoize((other: PatternRule) => testOf(other, game, budget));
  return (text) => {
    for (const rival of rivals) {
      const matches = testFor(rival)(text);
      if (matches !== false) return matches && rival;
    }
    return rule.effect ? rule : undefined;
  };
}

function listing(
  matches: readonly Match[],
  most: number,
  winnerOf: WinnerOf,
  rule: PatternRule,
  game: Game,
): Block[] {
  const outcome = (text: string | undefined): Inline[] => {
    if (!text) return ['no match'];
    const winner = winnerOf(text);
    if (!winner) return ['matches'];
    const effect = { strong: winner.effect };
    return winner === rule ? [effect] : [effect, ' from ', { code: winner.pattern }];
  };
  const rows = matches.slice(0, most).map(({ item, identified, unidentified }): Line[] => {
    const isKnown = unidentifiedTexts(item, game, rule.kind).length > 0;
    return [item.name, outcome(identified), isKnown ? outcome(unidentified) : 'not known'];
  });
  const header = [`Matches in ${game.title}`, 'Identified', 'Unidentified'];
  const more = matches.length - rows.length;
  return [{ table: [header, ...rows] }, ...(more > 0 ? [{ lines: [`And ${more} more.`] }] : [])];
}
