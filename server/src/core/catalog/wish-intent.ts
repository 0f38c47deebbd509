import { DISABLED_ARTIFACTS } from '../../../../data/descriptions/wishing';
import { nearest } from '../names/distance';
import { findNames, findSlips } from '../names/find';
import { gamesWith } from '../names/lexicon';
import { SMALL_WORDS, wordsOf } from '../names/words';
import { entriesOf, entryOf } from './entry';
import { bareName } from './game';
import { squeezed, type WishReader } from './wish-reader';

/** What a wish that the game cannot read was probably for. */
export interface Intent {
  /** Bare names of the game's artifacts or unique items, the likeliest first. */
  readonly names: readonly string[];
  /** Adjectives that were misspelled or misplaced, as the game would take them. */
  readonly adjectives: readonly string[];
  /** Nothing else can have been meant, and no word is lost. */
  readonly sure: boolean;
}

/** More unexplained words than this make a sentence that mentions an artifact, not a wish for it. */
const MOST_STRAY_WORDS = 2;

/** Undefined if the words are for an ordinary item, or for nothing that can be told. */
export function intentOf(phrase: string, reader: WishReader): Intent | undefined {
  const whole = identify(phrase, reader);
  if (whole || isOrdinary(phrase, reader)) return whole;

  const words = phrase.split(/,? /);
  const adjectives = words.map((word) => adjectiveLike(word, reader));
  const first = adjectives.indexOf(undefined);
  if (first < 0) return undefined;
  const last = adjectives.lastIndexOf(undefined);
  const core = words.slice(first, last + 1).join(' ');
  const kept = adjectives.filter((word, index) => word && (index < first || index > last));
  const found = isOrdinary(core, reader)
    ? undefined
    : (identify(core, reader) ?? within(core, reader));
  return found && { ...found, adjectives: kept as string[] };
}

/** The name of an artifact that only other games have. */
export function isForeign(phrase: string, reader: WishReader): boolean {
  const name = bareName(phrase);
  if (entryOf(name, reader.game) || isOrdinary(name, reader)) return false;
  const disabled = DISABLED_ARTIFACTS.some((each) => squeezed(each) === squeezed(name));
  // The races of variants are in the lexicon too, and are single lower-case words or monsters.
  return disabled || (gamesWith(name).length > 0 && reader.leadingMonster(name) !== name);
}

export function isOrdinary(phrase: string, reader: WishReader): boolean {
  return [phrase, reader.singular(phrase)].some((form) => reader.items.has(squeezed(form)));
}

/** The phrase as a whole: a nickname, a name spaced or declined wrongly, part of one, or a slip. */
function identify(phrase: string, reader: WishReader): Intent | undefined {
  if (isOrdinary(phrase, reader)) return undefined;
  const { game } = reader;
  const text = bareName(phrase);
  const all = entriesOf(game).flatMap(({ kind, name }) => (kind === 'race' ? [] : [name]));
  const intent = (names: readonly string[], sure: boolean): Intent | undefined =>
    names.length > 0 ? { names, adjectives: [], sure: sure && names.length === 1 } : undefined;

  const key = squeezed(text);
  const keys = [key, key.replace(/['’]?s$/, '')];
  const known = entryOf(text, game)?.name;
  const same = all.filter((name) => name === known || keys.includes(squeezed(name)));
  if (same.length > 0) return intent(same, true);

  const slip = findSlips(text, game).find(
    ({ start, end, name }) => start === 0 && end === text.length && all.includes(name),
  );
  if (slip) return intent([slip.name], slip.safe);

  const words = wordsOf(text).filter((word) => !SMALL_WORDS.has(word));
  // "Fire" or "key" alone is more likely a wand or a tool.
  const telling =
    words.length > 1 || words.some((word) => word.length > 2 && !reader.itemWords.has(word));
  const holders = all.filter((name) => words.every((word) => wordsOf(name).includes(word)));
  if (telling && holders.length > 0) return intent(holders, false);

  const typos = Math.min(4, Math.floor(key.length / 4));
  const near = nearest(key, [...all.map(squeezed), ...reader.items], typos);
  if (near.some((each) => reader.items.has(each))) return undefined;
  const begun = (name: string): boolean =>
    key.length >= 5 && telling && squeezed(name).startsWith(key);
  return intent(
    all.filter((name) => near.includes(squeezed(name)) || begun(name)),
    false,
  );
}

/** A name or a slip among a few words that the game does not know. */
function within(phrase: string, reader: WishReader): Intent | undefined {
  const { game } = reader;
  for (const { start, end, name } of [...findNames(phrase, game), ...findSlips(phrase, game)]) {
    const entry = entryOf(name, game);
    if (entry?.kind !== 'artifact') continue;
    const stray = `${phrase.slice(0, start)} ${phrase.slice(end)}`.trim();
    const isBase = reader.isBaseOf(stray, entry);
    if (isBase || (wordsOf(stray).length <= MOST_STRAY_WORDS && !isOrdinary(stray, reader))) {
      return { names: [entry.name], adjectives: [], sure: false };
    }
  }
  return undefined;
}

/** The enchantment or adjective that the word is, or is a slip for. */
function adjectiveLike(word: string, { rules }: WishReader): string | undefined {
  if (/^[+-]\d+$/.test(word)) return word;
  return nearest(word, rules.adjectives, word.length < 6 ? 0 : word.length < 9 ? 1 : 2)[0];
}
