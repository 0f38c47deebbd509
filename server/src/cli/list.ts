import { TOP_ENCHANTMENT } from '../core/catalog/damage';
import { artifactRows } from '../core/catalog/listing';
import { toPlainText } from '../core/hover/render';
import { artifactTable, raceTable } from '../core/hover/tables';
import { Refusal } from '../disk/refusal';
import { formatOption, oneOf, parseOptions } from './options';
import { print } from './terminal';
import { viewOf } from './view';

export function list(args: string[]): number {
  const { options, words } = parseOptions(args, {
    game: 'string',
    enchantment: 'string',
    format: 'string',
  });
  const table = oneOf('The table to list', words.join(' '), ['artifacts', 'races']);
  const enchantment = enchantmentOption(options.enchantment);
  const view = { ...viewOf(options.game), enchantment };
  if (formatOption(options.format) === 'json') {
    const rows = table === 'races' ? view.game.races : artifactRows(view.game, enchantment);
    print(`[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`);
  } else {
    print(`${toPlainText(table === 'races' ? raceTable(view) : artifactTable(view))}\n`);
  }
  return 0;
}

function enchantmentOption(value: string | undefined): number {
  if (value === undefined) return TOP_ENCHANTMENT;
  if (/^[+-]?\d\d?$/.test(value)) return Number(value);
  throw new Refusal(`--enchantment must be a whole number from -99 to 99, not "${value}".`);
}
