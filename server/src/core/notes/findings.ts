import type { GameChoice } from '../analysis';
import { type Character, conflictOf } from '../catalog/character';
import { bareName, type Game, gameOf } from '../catalog/game';
import { judgeWish } from '../catalog/wish';
import type { Finding } from '../finding';
import { memoize, once } from '../memoize';
import { gamesWith, optInGamesWith } from '../names/lexicon';
import { isInsideLiteral } from '../names/tokens';
import { wordsOf } from '../names/words';
import { failingWish } from '../rules/failing-wish';
import { impossibleCode } from '../rules/impossible-character';
import { misspelledName } from '../rules/misspelled-name';
import { notInGame } from '../rules/not-in-game';
import { overlapsAny, type Span } from '../text';
import { inlineCodeIn } from './inline-code';
import { CODES, characterIn, MENTIONS, SLIPS, VARIANTS, WISHES } from './readers';
import type { Sites } from './sites';

/** One version of a notes file. */
export interface Notes extends GameChoice {
  readonly text: string;
  readonly isMarkdown: boolean;
  readonly sites: Sites;
}

/** The findings of each rule, in order of position, made only as they are asked for. */
export function findingsInNotes(notes: Notes, typingAt: number | undefined): Iterable<Finding>[] {
  const { text, sites, game, chosen } = notes;
  const isInCode = notes.isMarkdown ? inlineCodeIn(text) : () => false;
  const isProse = (span: Span): boolean => !isInCode(span.start);
  const textOf = ({ start, end }: Span): string => text.slice(start, end);
  const mentioned = once(() => [...new Set([...sites.read(VARIANTS)].map(({ id }) => id))]);
  const mentionedGames = once(() => mentioned().map(gameOf));

  /** The user is still typing the name that this text begins. */
  const isUnfinished = (span: Span, names: readonly string[]): boolean => {
    const typed = span.end === typingAt && wordsOf(textOf(span)).join(' ');
    return !!typed && names.some((name) => wordsOf(name).join(' ').includes(typed));
  };

  const wishes = [...wishFailuresIn(notes)];
  const isFailingWish = (span: Span): boolean => overlapsAny(wishes, span);

  // There the game's prompt is the judge of spelling. The variants' prompts are not modelled.
  const judgedWishes = game.vanilla ? [...sites.read(WISHES)] : [];

  /** For an artifact that only a mentioned variant has. */
  const isVariantWish = (wish: Span): boolean => {
    const ids = chosen ? [] : gamesWith(bareName(textOf(wish)));
    return !ids.includes(game.id) && ids.some((id) => mentioned().includes(id));
  };

  const isRealElsewhere = (slip: Span): boolean =>
    optInGamesWith(textOf(slip)).some((id) => mentioned().includes(id));

  return [
    each(wishes, (wish) => {
      const names = wish.fixes.flatMap(({ edits }) => edits.map((edit) => edit.text));
      return (
        !isUnfinished(wish, names) &&
        !isVariantWish(wish) &&
        (chosen || !isRealElsewhere(wish)) &&
        wish
      );
    }),
    each(
      sites.read(SLIPS),
      (slip) =>
        !isUnfinished(slip, [slip.meant]) &&
        !overlapsAny(judgedWishes, slip) &&
        isProse(slip) &&
        !isRealElsewhere(slip) &&
        misspelledName(slip, textOf(slip), slip),
    ),
    each(sites.read(CODES), (code) => {
      if (!conflictOf(code.character, game) || !isProse(code)) return false;
      return impossibleCode(code, textOf(code), game, chosen ? [] : mentionedGames());
    }),
    each(chosen ? sites.read(MENTIONS) : [], (mention) => {
      if (!mention.isElsewhere || mention.spelling.form) return false;
      const stands = !isInsideLiteral(text, mention) && !isFailingWish(mention);
      return stands && isProse(mention) && notInGame(mention, game);
    }),
  ];
}

function* wishFailuresIn({ text, sites, game }: Notes): Generator<Finding> {
  let character: Character | undefined;
  let searched = 0;
  for (const { start, end } of sites.read(WISHES)) {
    character = characterIn(sites, { start: searched, end: start }) ?? character;
    searched = start;
    const wish = text.slice(start, end);
    const failure = judgeOf(game)(JSON.stringify([wish, character]));
    if (failure) yield failingWish(start, wish, failure);
  }
}

/** Every keystroke asks about every wish again. */
const judgeOf = memoize((game: Game) =>
  memoize((key: string) => {
    const [wish, character]: [string, Character | null] = JSON.parse(key);
    return judgeWish(wish, game, character ?? undefined);
  }, 10_000),
);

function* each<Item>(
  items: Iterable<Item>,
  findingFor: (item: Item) => Finding | false | undefined,
): Generator<Finding> {
  for (const item of items) {
    const finding = findingFor(item);
    if (finding) yield finding;
  }
}
