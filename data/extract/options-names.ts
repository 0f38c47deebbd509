import type { Dialect, Option } from '../options';
import { preprocess } from './c/preprocess';
import { listOf, type Row, stringOf, symbolOf, Unit } from './c/unit';
import type { Checkout } from './checkout';

/** The options of a plain Unix build in the game's order, then those of other builds. */
export function readOptions(checkout: Checkout, dialect: Dialect, vanilla: boolean): Option[] {
  // The Unix makefiles, and not the headers, set this switch.
  const built = preprocess(checkout.root, 'src/options.c', ['TIMED_DELAY']);
  const source = checkout
    .read(dialect === '5.0' ? 'include/optlist.h' : 'src/options.c')
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/^#if 0\b.*?^#e(?:lse|ndif)/gms, '');
  const plain = dialect === '5.0' ? tabled(new Unit(built)) : coded(built, dialect);
  const all = dialect === '5.0' ? listed(source) : coded(source, dialect);
  const known = new Set(plain.map(({ name }) => name));
  const others = all.filter(({ name }) => !known.has(name) && known.add(name));
  return [...plain, ...others.map((option) => ({ ...option, optional: vanilla }))];
}

/** Before 5.0, `parseoptions` tests for each compound option in turn, then for the booleans. */
function coded(code: string, dialect: Dialect): Option[] {
  const body = /^parseoptions\(.*?^\}/ms.exec(code)?.[0] ?? '';
  const tests = [
    ...body.matchAll(
      /fullname ?= ?"(\w+)"(?!\),)|(?<!!)match_optname\(opts,\s*(?:fullname|(?:\(fullname = )?"(\w+)"\)?),\s*(\d+|sizeof)[^;{]*?(TRUE|FALSE)\)/g,
    ),
  ];
  // The loop over the menu keys complains of any duplicate that gets that far.
  const menuKeysAt = body.indexOf('default_menu_cmd_info');
  const compounds: Option[] = [];
  let fullname = '';
  for (const [place, test] of tests.entries()) {
    const [, assigned, name = fullname, length, takesValue] = test;
    fullname = assigned ?? fullname;
    if (assigned) continue;
    const next = tests.slice(place + 1).find(([, assigned]) => assigned);
    const complains =
      test.index > menuKeysAt || /duplicate|parse_role/.test(body.slice(test.index, next?.index));
    compounds.push({
      name,
      shortest: length === 'sizeof' ? name.length : Number(length),
      valueless: takesValue === 'FALSE',
      repeatable: dialect === '3.6' && !complains,
    });
  }
  const rows = (table: string): string =>
    new RegExp(`\\b${table}\\[\\] = \\{.*?^\\};`, 'ms').exec(code)?.[0] ?? '';
  const counted = [...rows('compopt').matchAll(/\{\s*"(\w+)"/g)].map(([, name = '']) => name);
  const booleans = [...rows('boolopt').matchAll(/\{\s*"(\w+)",\s*([^,]+),\s*([^,]+)/g)].map(
    ([, name = '', address = '', initial = '']): Option => ({
      name,
      shortest: 3,
      boolean: true,
      on: /^(TRUE|!FALSE)/.test(initial),
      inert: !address.startsWith('&'),
      valueless: dialect === '3.4',
    }),
  );
  // These are matched by a loop or by hand, or belong to a window port.
  const rest = counted
    .filter((name) => /^(font|menu)_|^cursesgraphics$/.test(name))
    .filter((name) => !compounds.some((option) => option.name === name))
    .map(
      (name): Option => ({
        name,
        shortest: name.length,
        repeatable: dialect === '3.6' && /^font_(?!size)/.test(name),
      }),
    );
  const marked = compounds.map((option): Option => {
    const { name, repeatable, valueless } = option;
    const aliasOf = SYNONYMS.get(name);
    const isCounted = counted.includes(name) && name !== 'subkeyvalue';
    return { ...option, aliasOf, repeatable: repeatable || !isCounted, boolean: valueless };
  });
  return [...marked, ...rest, ...booleans];
}

/** Names that share a branch of `parseoptions` with another. */
const SYNONYMS = new Map([
  ['character', 'role'],
  ['colour', 'color'],
  ['term_columns', 'term_cols'],
  ['videocolours', 'videocolors'],
]);

/** Of `struct allopt_t`, whose pointer to a function is more than `Unit.table` reads. */
const FIELDS = `name section minmatch expectedbuf idx setwhere opttyp negateok valok dupeok pfx
  termpref opt_in_out addr optfn alias descr prefixgw initval`.split(/\s+/);

/** From 5.0 there is one table. Aliases are tried after every name, and only in full. */
function tabled(unit: Unit): Option[] {
  const rows = (unit.array('allopt_init') ?? [])
    .map((row): Row => Object.fromEntries(listOf(row).map((value, at) => [FIELDS[at], value])))
    .filter((row) => stringOf(row.name));
  const names = rows.map((row) => stringOf(row.name));
  const optionOf = (row: Row): Option => {
    const boolean = symbolOf(row.opttyp) === 'BoolOpt';
    const isSettable =
      /&/.test(JSON.stringify(row.addr)) && !/wiznofuz/.test(JSON.stringify(row.setwhere));
    return {
      name: stringOf(row.name),
      shortest: shortestOf(stringOf(row.name), names),
      boolean,
      on: boolean && symbolOf(row.initval) === 'On',
      inert: symbolOf(row.opttyp) === 'OthrOpt' || (boolean && !isSettable),
      prefix: symbolOf(row.pfx) === 'Yes',
      // The code for font sizes complains of a duplicate, whatever the table says.
      repeatable: symbolOf(row.dupeok) === 'Yes' && !stringOf(row.name).startsWith('font_size'),
      positive: symbolOf(row.negateok) === 'No',
    };
  };
  const aliases = rows
    .filter((row) => stringOf(row.alias) && !names.includes(stringOf(row.alias)))
    .map((row) => {
      const name = stringOf(row.alias);
      return { ...optionOf(row), name, shortest: name.length, aliasOf: stringOf(row.name) };
    });
  return [...rows.map(optionOf), ...aliases];
}

function listed(source: string): Option[] {
  const rows = [...source.matchAll(/^\s+NHOPT([BCP])\((\w+)/gm)];
  const names = [...new Set(rows.map(([, , name = '']) => name))];
  return rows.map(([, kind, name = '']) => ({
    name,
    shortest: shortestOf(name, names),
    boolean: kind === 'B',
    prefix: kind === 'P',
    repeatable: true,
  }));
}

/** The shortest start of three letters or more that no other name has. */
function shortestOf(name: string, names: readonly string[]): number {
  const others = names.filter((other) => other !== name).map((other) => other.toLowerCase());
  const isShared = (start: string): boolean => others.some((other) => other.startsWith(start));
  let length = 3;
  while (length < name.length && isShared(name.slice(0, length).toLowerCase())) length++;
  return length;
}
