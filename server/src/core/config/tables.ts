import { CONFIG_TABLES, type ConfigTables, type Keyword } from '../../../../data/options';
import { groupBy } from '../group-by';
import { memoize } from '../memoize';

export type * from '../../../../data/options';

/** The words of a game's config file. They load on first use. */
export const tablesOf: (id: string) => ConfigTables = memoize((id: string): ConfigTables => {
  const load = CONFIG_TABLES[id];
  if (!load) throw new Error(`Unknown game "${id}".`);
  return load();
});

/** The keywords that the text names or abbreviates, in any letter case, in the table's order. */
export function keywordsFor<Row extends Keyword>(text: string, table: readonly Row[]): Row[] {
  const lower = text.toLowerCase();
  const found: Row[] = [];
  for (const [name, row] of indexOf(table).get(lower.charAt(0)) ?? []) {
    if (lower.length >= row.shortest && name.startsWith(lower)) found.push(row as Row);
  }
  return found;
}

/** The standard names in a table, for suggestions. */
export const namesIn: (table: readonly Keyword[]) => readonly string[] = memoize(
  (table: readonly Keyword[]): string[] => [
    ...new Set(
      table.filter((row) => !row.aliasOf && !row.name.includes(' ')).map((row) => row.name),
    ),
  ],
);

const indexOf = memoize((table: readonly Keyword[]) =>
  groupBy(
    table.map((row) => [row.name.toLowerCase(), row] as const),
    ([name]) => name.charAt(0),
  ),
);
