import type { Command, ConfigTables, Dialect, Keyword, StatusField } from '../options';
import { listOf, numberOf, stringOf, stringsOf, symbolOf, symbolsOf, type Value } from './c/unit';
import type { Checkout } from './checkout';

type Words = Omit<ConfigTables, 'parser' | 'statements' | 'options'>;

const FIELD_TYPES: Readonly<Record<string, StatusField['type']>> = {
  ANY_INT: 'int',
  ANY_LONG: 'long',
  ANY_STR: 'text',
  ANY_MASK32: 'conditions',
};

/** The words that stand in values. A table that the game lacks gives an empty list. */
export function readWords(checkout: Checkout, dialect: Dialect): Words {
  const rows = (file: string, name: string): Value[] =>
    (checkout.unit(file).array(name) ?? []).filter((row) => firstString(row));
  const names = (file: string, name: string): string[] => rows(file, name).map(firstString);
  const constants = (name: string): Record<string, string> =>
    Object.fromEntries(
      rows(dialect === '5.0' ? 'coloratt' : 'options', name).map((row) => [
        firstString(row),
        symbolOf(listOf(row)[1]),
      ]),
    );
  const symbolFile = dialect === '5.0' ? 'symbols' : 'drawing';
  const symbolSets = dialect === '3.4' ? '' : checkout.read('dat/symbols');
  return {
    commands: [
      ...names('cmd', 'spkeys_binds').map((name): Command => ({ name, kind: 'special' })),
      ...names('options', 'default_menu_cmd_info').map((name): Command => ({ name, kind: 'menu' })),
      ...rows('cmd', 'extcmdlist').map(commandOf),
    ],
    symbols: [...names(symbolFile, 'loadsyms'), ...names(symbolFile, 'alternates')],
    symbolSets: [...symbolSets.matchAll(/^start: *(\S+)/gim)].map(([, name = '']) => name),
    colors: constants('colornames'),
    attributes: constants('attrnames'),
    confirmations: rows('options', 'paranoia').flatMap(confirmationsOf),
    statusFields: rows('botl', 'initblstats').map((row) =>
      statusFieldOf(row, rows('botl', 'fieldids_alias')),
    ),
    conditions: names('botl', dialect === '5.0' ? 'conditions' : 'valid_conditions'),
    conditionGroups: names('botl', 'condition_aliases'),
    conditionOptions: names('botl', 'condtests'),
  };
}

function firstString(row: Value): string {
  return stringsOf(row)[0] ?? '';
}

function commandOf(row: Value): Command {
  const flags = symbolsOf(row);
  return {
    name: firstString(row),
    kind: flags.includes('INTERNALCMD') ? 'internal' : undefined,
    mouse: flags.includes('MOUSECMD'),
    parameter: flags.includes('CMD_PARAM'),
  };
}

function confirmationsOf(row: Value): Keyword[] {
  const [, name, shortest, synonym, synonymShortest] = listOf(row);
  const main = { name: stringOf(name), shortest: numberOf(shortest) };
  if (!stringOf(synonym)) return [main];
  return [
    main,
    { name: stringOf(synonym), shortest: numberOf(synonymShortest), aliasOf: main.name },
  ];
}

/** A row ends with its own field; one that allows percentages names its maximum's field first. */
function statusFieldOf(row: Value, aliases: readonly Value[]): StatusField {
  const symbols = symbolsOf(row);
  const fields = symbols.filter((symbol) => symbol.startsWith('BL_'));
  return {
    name: firstString(row),
    aliases: aliases.filter((alias) => symbolOf(alias) === fields.at(-1)).map(firstString),
    type: FIELD_TYPES[symbols.find((symbol) => symbol in FIELD_TYPES) ?? ''] ?? 'int',
    percent: fields.length > 1,
  };
}
