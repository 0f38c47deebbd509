import { NICKNAMES } from '../../../../data/nicknames';
import { memoize } from '../memoize';
import { type Artifact, bareName, type Game, type Race, type UniqueItem } from './game';

/** A row of a game's tables. `name` is bare; `fullName` is the table's, with its "The". */
export type Entry = ArtifactEntry | UniqueEntry | RaceEntry;
export type ArtifactEntry = Row<'artifact', Artifact>;
export type UniqueEntry = Row<'unique', UniqueItem>;
export type RaceEntry = Row<'race', Race>;

type Row<Kind, Fields> = Readonly<Fields & { kind: Kind; fullName: string }>;

/** The artifacts, unique items and races, each in the game's order. */
export const entriesOf: (game: Game) => readonly Entry[] = memoize((game: Game): Entry[] => [
  ...game.artifacts.map((row) => entryFrom('artifact', row)),
  ...game.uniqueItems.map((row) => entryFrom('unique', row)),
  ...game.races.map((row) => entryFrom('race', row)),
]);

/** By its name, a race's adjective or a nickname, in any letter case, with or without "the". */
export function entryOf(name: string, game: Game): Entry | undefined {
  const index = indexOf(game);
  const key = name.trim().replace(/\s+/g, ' ').replaceAll('’', "'").toLowerCase();
  return index.get(`=${name}`) ?? index.get(key) ?? index.get(bareName(key));
}

export function artifactsOf(game: Game): ArtifactEntry[] {
  return entriesOf(game).filter((entry) => entry.kind === 'artifact');
}

function entryFrom<Kind extends string, Fields extends { name: string }>(
  kind: Kind,
  row: Fields,
): Row<Kind, Fields> {
  return { ...row, kind, name: bareName(row.name), fullName: row.name };
}

const indexOf = memoize((game: Game): ReadonlyMap<string, Entry> => {
  const index = new Map<string, Entry>();
  const add = (name: string, entry: Entry | undefined): void => {
    const key = name.toLowerCase();
    if (entry && !index.has(key)) index.set(key, entry);
  };
  const entries = entriesOf(game);
  for (const entry of entries) {
    // A variant may have a race and an artifact whose names differ only in letter case.
    if (index.has(entry.fullName.toLowerCase())) index.set(`=${entry.fullName}`, entry);
    add(entry.fullName, entry);
  }
  for (const entry of entries) add(entry.name, entry);
  for (const entry of entries) if (entry.kind === 'race') add(entry.adjective, entry);
  for (const [nickname, name] of Object.entries(NICKNAMES)) {
    add(nickname, index.get(name.toLowerCase()));
  }
  return index;
});
