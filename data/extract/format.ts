/** JSON with one row on each line, so that a diff shows rows. False and empty fields are left out. */
export function formatTables(tables: object): string {
  const sections = Object.entries(tables).map(([key, table]) => `"${key}":${formatTable(table)}`);
  return `{\n${sections.join(',\n')}\n}\n`;
}

function formatTable(table: object): string {
  if (Array.isArray(table)) return `[\n${table.map(formatRow).join(',\n')}\n]`;
  const rows = Object.entries(table).map(
    ([key, row]) => `${JSON.stringify(key)}:${formatRow(row)}`,
  );
  return `{\n${rows.join(',\n')}\n}`;
}

function formatRow(row: unknown): string {
  return JSON.stringify(row, (_key, value: unknown) =>
    value === false || value === '' || (Array.isArray(value) && value.length === 0)
      ? undefined
      : value,
  );
}
