import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf } from '../server/src/core/catalog/entry';
import { GAMES, gameOf } from '../server/src/core/catalog/game';
import { findSlips } from '../server/src/core/names/find';
import { type OrdinaryWords, ordinaryWords } from '../server/src/core/names/ordinary-words';
import { itemNamesOf, spellingsOf } from '../server/src/core/names/spellings';
import { Triage } from '../server/src/core/names/triage';
import { hashOf } from '../server/src/core/names/word-hashes';
import { packWords } from '../server/src/core/names/word-list';
import { wordsOf } from '../server/src/core/names/words';
import { everydayWords, knownTerms, knownWords } from './known-words';

const BUILT = join(__dirname, '../data/built');
const USUAL_GAMES = GAMES.filter((game) => !game.optIn).map(({ id }) => gameOf(id));

/** Writes the word list and the indexes of names that `core/names/` reads. */
export function buildLexicon(): void {
  mkdirSync(BUILT, { recursive: true });
  const write = (name: string, table: unknown): void =>
    writeFileSync(join(BUILT, `${name}.json`), JSON.stringify(table));
  write('words', packWords(knownWords(USUAL_GAMES)));
  write('terms', knownTerms(USUAL_GAMES));
  write('spellings', [...spellingsOf([...new Set(USUAL_GAMES.flatMap(itemNamesOf))])]);
  write('games-by-name', gamesByName());
  // These run the matcher, which reads the tables above.
  write('ordinary', unmarkedWords().pack());
  const optIn = GAMES.filter((game) => game.optIn);
  write(
    'look-alikes',
    optIn.map(({ id }) => [id, lookAlikesOf(id)]),
  );
}

/** Everyday words that no usual game marks. The commonest come last, and so keep their slots. */
function unmarkedWords(): OrdinaryWords {
  const triages = USUAL_GAMES.map((game) => new Triage(game));
  const ordinary = ordinaryWords();
  for (const word of everydayWords(USUAL_GAMES).reverse()) {
    const hash = hashOf(word);
    if (triages.every((triage) => triage.marksOf(word, 0, word.length, hash) === 0))
      ordinary.add(hash);
  }
  return ordinary;
}

/** What would be taken for a slip in another game, but is part of a real name in this one. */
function lookAlikesOf(id: string): string[] {
  const text = itemNamesOf(gameOf(id)).join(`.${' '.repeat(80)}I got `);
  const slips = USUAL_GAMES.flatMap((game) => findSlips(text, game));
  return [...new Set(slips.map(({ start, end }) => wordsOf(text.slice(start, end)).join(' ')))];
}

/** The names that count everywhere, in lower case, each with all the games that have it. */
function gamesByName(): [name: string, ids: string[]][] {
  const namesOf = (id: string): Set<string> =>
    new Set(entriesOf(gameOf(id)).map(({ name }) => name.toLowerCase()));
  const games = GAMES.map(({ id }) => ({ id, names: namesOf(id) }));
  const usual = new Set(USUAL_GAMES.flatMap(({ id }) => [...namesOf(id)]));
  return [...usual].map((name) => [
    name,
    games.filter(({ names }) => names.has(name)).map(({ id }) => id),
  ]);
}
