import type { Completion } from '../analysis';
import { type Character, choicesFor, PARTS } from '../catalog/character';
import type { Game } from '../catalog/game';
import { isEnglish } from '../names/lexicon';
import { statementAt } from './lines';
import { valueRuleOf } from './option-rules';
import { optionOf } from './options';
import { readAlone } from './read';
import type { Reader, Slot } from './reader';
import { tablesOf } from './tables';
import type { Vocabulary } from './vocabulary';

/** Stands for what the user is about to type, so that even an empty place has a word in it. */
const CURSOR = 'ǂǂ';

/** The statement as typed up to the cursor, read with a word going on there. */
export function readUpTo(text: string, offset: number, game: Game): Reader | undefined {
  const typed = text.slice(0, offset) + CURSOR;
  const statement = statementAt(typed, tablesOf(game.id).parser.dialect, typed.length);
  return statement && !statement.flaw ? readAlone(typed, game, statement) : undefined;
}

/** Whether a pattern is being typed where `reader` has stopped. */
export function isInPattern({ rules }: Reader): boolean {
  return rules.some(({ pattern }) => pattern.endsWith(CURSOR));
}

/** The words that the game expects where `reader` has stopped. `hero` is what the file has chosen. */
export function wordCompletions(
  text: string,
  offset: number,
  reader: Reader,
  hero: Character,
  describe: (slot: Slot) => Pick<Completion, 'detail' | 'card'>,
): Completion[] {
  const rest = /^[\w.]*/.exec(text.slice(offset, offset + 100))?.[0] ?? '';
  const end = offset + rest.length;
  const after = text.slice(end, end + 100);
  const completions = reader.slots.flatMap(({ word, vocabulary }) => {
    if (!word.text.endsWith(CURSOR) || !word.isContiguous) return [];
    const start = word.start + word.text.search(/\S/);
    const typed = text.slice(start, offset).toLowerCase();
    const place = (label: string): number => label.toLowerCase().indexOf(typed);
    const abbreviated = !rest && isUsualShortForm(typed, vocabulary) && vocabulary.match(typed);
    return wordsThatFit(vocabulary, typed, hero, reader.game)
      .filter((label) => place(label) >= 0)
      .sort((a, b) => Math.sign(place(a)) - Math.sign(place(b)))
      .map((label): Completion => {
        const separator = separatorAfter(label, vocabulary, reader.game);
        const isThere = after.startsWith(separator) || /^[ \t]*[=:]/.test(after);
        const details = describe({ word, vocabulary, meaning: label });
        return {
          start,
          end,
          label,
          text: isThere ? label : label + separator,
          kind: kindOf(vocabulary),
          isAbbreviated: label === abbreviated && !separator,
          ...details,
        };
      });
  });
  // Once a word is whole the list closes, so that Enter ends the line.
  const isWhole = completions.some(
    ({ label, start }) => label.toLowerCase() === text.slice(start, offset).toLowerCase(),
  );
  return isWhole ? [] : [...new Map(completions.map((each) => [each.label, each])).values()];
}

/** The game takes any start of many values. Players write `f`, `Val` and `reverse`, but not `gn`. */
function isUsualShortForm(typed: string, { kind }: Vocabulary): boolean {
  const isPart = PARTS.some((part) => part === kind);
  if (!isPart && kind !== 'value') return false;
  return (
    typed.length === 1 || (typed.length === 3 && isPart) || (typed.length > 3 && isEnglish(typed))
  );
}

/** What fits the rest of the file, unless nothing that fits starts as the user has typed. */
function wordsThatFit(
  vocabulary: Vocabulary,
  typed: string,
  hero: Character,
  game: Game,
): readonly string[] {
  const part = PARTS.find((each) => each === vocabulary.kind);
  if (!part) return vocabulary.words;
  const fitting = [...choicesFor(part, hero, game), 'random'];
  const offered = vocabulary.words.filter((word) => fitting.includes(word));
  const isWanted = (word: string): boolean => word.toLowerCase().startsWith(typed);
  return fitting.length > 1 && offered.some(isWanted) ? offered : vocabulary.words;
}

function separatorAfter(label: string, { kind, separator }: Vocabulary, game: Game): string {
  if (separator) return separator;
  if (kind === 'statement') return '=';
  const option = kind === 'option' ? optionOf(label, false, tablesOf(game.id)) : undefined;
  if (!option || option.boolean) return '';
  const rule = valueRuleOf(option, game);
  return rule?.missing === 'allowed' && !rule.vocabulary && !rule.read ? '' : ':';
}

function kindOf({ kind }: Vocabulary): Completion['kind'] {
  if (kind === 'role' || kind === 'gender' || kind === 'alignment') return 'character';
  return kind === 'command' ? 'value' : kind;
}
