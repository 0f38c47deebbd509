import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../games';
import type { ConfigTables, Dialect, Keyword } from '../options';
import { preprocess } from './c/preprocess';
import type { Checkout } from './checkout';
import { isOffensive } from './offensive';
import { readOptions } from './options-names';
import { readWords } from './options-words';

/** The switches that add statements in builds which people use today. */
const STATEMENT_SWITCHES = [
  'AUTOPICKUP_EXCEPTIONS',
  'NOCWD_ASSUMPTIONS',
  'QT_GRAPHICS',
  'USER_SOUNDS',
];

/** The contents of `options.json`. A game whose names need care has its options sifted too. */
export function readConfigTables(checkout: Checkout, id: string): ConfigTables {
  const { vanilla = false, optIn } = GAMES.find((game) => game.id === id) ?? {};
  const dialect = dialectOf(checkout);
  const str2race = /^str2race\(.*?^\}/ms.exec(checkout.read('src/role.c'))?.[0] ?? '';
  return {
    parser: { dialect, ...(str2race.includes('.adj') && { raceAdjectives: true }) },
    statements: readStatements(checkout, dialect, vanilla),
    options: readOptions(checkout, dialect, vanilla).filter(
      ({ name }) => !(optIn && isOffensive(name)),
    ),
    ...readWords(checkout, dialect),
  };
}

function dialectOf(checkout: Checkout): Dialect {
  if (existsSync(join(checkout.root, 'include/optlist.h'))) return '5.0';
  return checkout.read('src/files.c').includes('handle_config_section') ? '3.6' : '3.4';
}

/** Servers build the variants with switches of their own, so there every statement counts. */
function readStatements(checkout: Checkout, dialect: Dialect, vanilla: boolean): Keyword[] {
  const file = dialect === '5.0' ? 'src/cfgfiles.c' : 'src/files.c';
  const plain = statementsIn(preprocess(checkout.root, file));
  const all = statementsIn(preprocess(checkout.root, file, STATEMENT_SWITCHES));
  const sources = vanilla ? [all] : [all, statementsIn(checkout.read(file))];
  return [...new Map(sources.flatMap((names) => [...names]))].map(([name, shortest]) => ({
    name,
    shortest,
    optional: vanilla && !plain.has(name),
  }));
}

/** Those that only the system's own config file may hold are left out. */
function statementsIn(code: string): Map<string, number> {
  const tests = /(?<!SET_IN_SYS\)?\s*&& )match_(?:var|opt)name\((?:p->)?buf, *"(\w+)", *(\d+)/g;
  const rows = /\{ "(\w+)", (\d+), FALSE, \w+, cnf_line_/g;
  const found = [...code.matchAll(rows), ...code.matchAll(tests)];
  return new Map(found.map(([, name = '', shortest]) => [name.toUpperCase(), Number(shortest)]));
}
