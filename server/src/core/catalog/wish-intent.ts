import {
  DISABLED_ARTIFACTS,
  KIND_WORDS,
  NAME_ENDINGS,
} from '../../../../data/descriptions/wishing';
import { nearest } from '../names/distance';
import { findNames, findSlips } from '../names/find';
import { itemNamesOf } from '../names/spellings';
import { SMALL_WORDS, wordsOf } from '../names/words';
import { entryOf } from './entry';
import { bareName } from './game';
import { entryInAnyGame } from './other-games';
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

/**
 * Undefined if the words are for an ordinary item, or for nothing that can be told. `loosely` also
 * finds a name among other words, and a name that is merely made like an artifact's.
 */
export function intentOf(phrase: string, loosely: boolean, reader: WishReader): Intent | undefined {
  const words = phrase.split(/,? /);
  const adjectives = words.map((word) => adjectiveLike(word, reader));
  const first = adjectives.indexOf(undefined);
  const last = adjectives.lastIndexOf(undefined);
  const core = bareName(words.slice(first, last + 1).join(' '));
  if (first < 0 || reader.items.has(squeezed(core))) return undefined;
  const found =
    identify(core, reader) ??
    (loosely ? (within(core, reader) ?? invented(core, reader)) : undefined);
  if (!found || isOrdinary(core, reader)) return undefined;
  const kept = [...adjectives.slice(0, first), ...adjectives.slice(last + 1)] as string[];
  return { ...found, adjectives: kept };
}

/** The name of an artifact that only other games have. */
export function isForeign(phrase: string, reader: WishReader): boolean {
  const name = bareName(phrase);
  if (entryOf(name, reader.game) || reader.items.has(squeezed(name))) return false;
  const disabled = DISABLED_ARTIFACTS.some((each) => squeezed(each) === squeezed(name));
  return disabled || entryInAnyGame(name)?.entry.kind === 'artifact';
}

/** An ordinary item, rightly spelled or at least as near to one as to any artifact. */
export function isOrdinary(phrase: string, reader: WishReader): boolean {
  const kind = entryOf(phrase, reader.game)?.kind;
  if (kind === 'artifact' || kind === 'unique') return false;
  const singular = reader.singular(phrase);
  const words = wordsOf(singular);
  if (KIND_WORDS.some((word) => word === words[0] || word === words.at(-1))) return true;
  const key = squeezed(singular);
  if (reader.items.has(key) || reader.items.has(squeezed(phrase))) return true;
  const near = nearest(
    key,
    [...itemNamesOf(reader.game).map(squeezed), ...reader.items],
    typosIn(key),
  );
  return near.some((each) => reader.items.has(each));
}

/** The phrase as a whole: a nickname, a name spaced or declined wrongly, a slip, or part of a name. */
function identify(phrase: string, reader: WishReader): Intent | undefined {
  const names = itemNamesOf(reader.game);
  const key = squeezed(phrase);
  const keys = [key, key.replace(/['’]?s$/, '')];
  const known = entryOf(phrase, reader.game)?.name;
  const same = names.filter((name) => name === known || keys.includes(squeezed(name)));
  if (same.length > 0) return intentFor(same, true);

  const slip = findSlips(phrase, reader.game).find(
    ({ start, end, name }) => start === 0 && end === phrase.length && names.includes(name),
  );
  if (slip) return intentFor([slip.name], slip.safe);

  const words = wordsOf(phrase).filter((word) => !SMALL_WORDS.has(word));
  // "Fire" or "key" alone is more likely a wand or a tool.
  const telling =
    words.length > 1 || words.some((word) => word.length > 2 && !reader.itemWords.has(word));
  const isPartOf = (name: string): boolean =>
    words.every((word) => wordsOf(name).includes(word)) ||
    (key.length >= 6 && squeezed(name).startsWith(key));
  const near = nearest(key, names.map(squeezed), typosIn(key));
  return (
    intentFor(telling ? names.filter(isPartOf) : []) ??
    intentFor(names.filter((name) => near.includes(squeezed(name))))
  );
}

/** A name that no game has, made like an artifact's: "Giantbane", "Orb of Destiny". */
function invented(phrase: string, reader: WishReader): Intent | undefined {
  const names = itemNamesOf(reader.game);
  const key = squeezed(phrase);
  const head = /^\S+ of /.exec(phrase.toLowerCase())?.[0];
  if (head) {
    const isCommon = [...reader.items].some((item) => item.startsWith(squeezed(head)));
    return intentFor(names.filter((name) => !isCommon && name.toLowerCase().startsWith(head)));
  }
  const ending = NAME_ENDINGS.find((each) => key.endsWith(each));
  if (!ending || wordsOf(phrase).length > 2 || nearest(key, reader.itemWords, 2)[0])
    return undefined;
  return intentFor([
    ...names.filter((name) => !name.includes(' of ') && squeezed(name).startsWith(key.slice(0, 3))),
    ...names.filter((name) => squeezed(name).endsWith(ending)),
  ]);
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
      return intentFor([entry.name]);
    }
  }
  return undefined;
}

function intentFor(names: readonly string[], sure = false): Intent | undefined {
  if (names.length === 0) return undefined;
  return { names: [...new Set(names)], adjectives: [], sure: sure && names.length === 1 };
}

function typosIn(key: string): number {
  return Math.min(4, Math.floor(key.length / 4));
}

/** The enchantment or adjective that the word is, or is a slip for. */
function adjectiveLike(word: string, { rules }: WishReader): string | undefined {
  if (/^[+-]\d+$/.test(word)) return word;
  return nearest(word, rules.adjectives, word.length < 6 ? 0 : word.length < 9 ? 1 : 2)[0];
}
