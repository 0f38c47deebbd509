import { WISHED_INSTEAD } from '../../../../data/descriptions/artifacts';
import { suggestNames } from '../names/find';
import { wordsOf } from '../names/words';
import type { Span } from '../text';
import type { Character } from './character';
import { type ArtifactEntry, entryOf } from './entry';
import type { Game } from './game';
import { withArticle } from './phrases';
import { type Intent, intentOf, isForeign, isOrdinary } from './wish-intent';
import { type WishReader, wishReaderOf } from './wish-reader';

/** The span is the part of the wish that is at fault. */
export interface FailingWish extends Span {
  readonly message: string;
  /** For the span, the best first. */
  readonly replacements: readonly string[];
  /** The first replacement is surely what was meant. */
  readonly safe: boolean;
}

/** One way to tell the wish from the remark after it. The span leaves out its adjectives. */
interface Reading extends Span {
  /** The span's text, with single spaces. */
  readonly phrase: string;
  /** The text up to the span's end. */
  readonly wish: string;
}

/** The game reads no more than this. */
export const LONGEST_WISH = 255;

const REMARK_MARK = /[([{;#!?|/<…—–]|[,.:](?=\s|$)|\s-+\s|[-=]>|$/g;
const REMARK_WORD =
  /\s(?:after|and|at|because|before|but|for|from|if|in|on|or|since|so|then|to|using|via|when|with)\s/gi;

/**
 * Why the game would not grant an artifact wish as it is typed. Undefined if it would, if the wish
 * is for an ordinary item, and in a variant. Quotes, emphasis and a trailing remark are no part of
 * the wish.
 */
export function judgeWish(
  text: string,
  game: Game,
  character?: Character,
): FailingWish | undefined {
  const reader = wishReaderOf(game);
  if (!reader) return undefined;
  const readings = readingsOf(text.slice(0, LONGEST_WISH), reader);
  for (const reading of readings) {
    const artifact = reader.artifactOf(reading.wish);
    if (artifact) return ownQuestArtifact(reading, artifact, character);
  }
  for (const reading of readings) {
    // Words beside a name are taken for stray ones only where they cannot be a remark.
    const isShortest = reading === readings.at(-1);
    const failure = foreign(reading, reader) ?? misread(reading, isShortest, reader, character);
    if (failure) return failure;
  }
  return undefined;
}

/**
 * Punctuation after the item ends the wish. A word such as "from" may, or may be part of a name, so
 * the longest reading comes first.
 */
function readingsOf(text: string, reader: WishReader): Reading[] {
  const plain = text.replace(/[*_~`"“”[\]]|(?<!\w)['‘]|['’](?!\w)/g, ' ');
  const readingTo = (cut: number): Reading[] => {
    const wish = plain.slice(0, cut).trimEnd();
    const start = reader.itemStart(`${wish} `);
    const hasItem = reader.itemStart(`${wish.replaceAll(',', ' ')} `) < wish.length;
    const phrase = wish.slice(start).replace(/\s+/g, ' ');
    return hasItem ? [{ start, end: wish.length, phrase, wish }] : [];
  };
  for (const { index } of text.matchAll(REMARK_MARK)) {
    const [longest] = readingTo(index);
    if (!longest) continue;
    const words = [...longest.wish.matchAll(REMARK_WORD)].slice(0, 2).reverse();
    return [longest, ...words.flatMap((word) => readingTo(word.index))];
  }
  return [];
}

function ownQuestArtifact(
  { start, end }: Span,
  { quest, role, fullName }: ArtifactEntry,
  character: Character | undefined,
): FailingWish | undefined {
  if (!quest || role !== character?.role) return undefined;
  const message = `${fullName} is ${withArticle(role ?? '')}'s own quest artifact, so the wish is spent and gives nothing.`;
  return { start, end, message, replacements: [], safe: false };
}

function misread(
  reading: Reading,
  loosely: boolean,
  reader: WishReader,
  character: Character | undefined,
): FailingWish | undefined {
  const { start, end, phrase } = reading;
  const { game } = reader;
  const [, before, name] = /^(.*?) (?:named|called) (.*)$/i.exec(phrase) ?? [];
  const named = name === undefined ? undefined : intentOf(name, loosely, reader);
  const item = named && before;
  // Without an artifact after "named", the artifact may stand before it; the game drops that name.
  const intent = named ?? intentOf(before ?? phrase, loosely, reader);
  const entry = intent?.names[0] === undefined ? undefined : entryOf(intent.names[0], game);
  if (!intent || !entry) return undefined;
  if (entry.kind !== 'artifact') {
    const message = `No wish gives the ${entry.name}; at best it gives ${WISHED_INSTEAD[entry.name]}.`;
    return item ? undefined : { start, end, message, replacements: [], safe: false };
  }
  const plainItem = item && (isOrdinary(item, reader) || reader.isBaseOf(item, entry));
  // Any other item may bear a pet name.
  if (plainItem && !resemblesBase(item, entry, reader)) return undefined;
  const own = intent.names.length === 1 && ownQuestArtifact(reading, entry, character);
  const outcome = plainItem
    ? `${game.title} may spend this wish on an ordinary ${item}`
    : `${game.title} will not grant "${phrase}"`;
  return {
    start,
    end,
    message: own ? own.message : `${outcome}; wish for "${replacementsOf(intent)[0]}".`,
    replacements: replacementsOf(intent),
    safe: intent.sure && name === undefined,
  };
}

function resemblesBase(item: string, artifact: ArtifactEntry, reader: WishReader): boolean {
  const noun = wordsOf(item).at(-1) ?? '';
  return (
    reader.isBaseOf(item, artifact) || /sword$/.test(noun) || !!artifact.baseItem?.includes(noun)
  );
}

function replacementsOf({ names, adjectives }: Intent): string[] {
  return names.slice(0, 4).map((name) => [...adjectives, name].join(' '));
}

function foreign(
  { start, end, phrase, wish }: Reading,
  reader: WishReader,
): FailingWish | undefined {
  const { game } = reader;
  // The name may begin with what the game takes for an adjective: "Holy Spear of Light".
  const lastAdjective = /\S+\s+$/.exec(wish.slice(0, start))?.[0] ?? '';
  const name = [phrase, lastAdjective + phrase].find((each) => isForeign(each, reader));
  if (!name) return undefined;
  return {
    start: name === phrase ? start : start - lastAdjective.length,
    end,
    message: `${game.title} has no "${name}", and will not grant it.`,
    replacements: suggestNames(name, game).filter(
      (each) => entryOf(each, game)?.kind === 'artifact',
    ),
    safe: false,
  };
}
