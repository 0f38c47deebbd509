import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { COMMANDS } from './commands';
import { IN_EDITOR } from './editor';
import { proseIn } from './inputs';
import { LATENCIES } from './requests';
import { TARGETS } from './targets';

const DEFAULT_PROSE = '../shared/corpus/notes';

const TABLES = [
  { header: ['Measure', 'nethack-lsp', 'Peers', 'Result'], measures: TARGETS },
  { header: ['Request', 'First', 'After an edit', ''], measures: LATENCIES },
  { header: ['Command', 'Time', 'Against a tenth of the input'], measures: COMMANDS },
  { header: ['In VS Code', 'Time'], measures: IN_EDITOR },
];

/** Prints Markdown tables. An argument is the name of a measure, or else the folder of prose. */
async function main(args: string[]): Promise<void> {
  const names = TABLES.flatMap(({ measures }) => Object.keys(measures));
  const chosen = args.filter((arg) => names.includes(arg));
  const folder = args.find((arg) => !names.includes(arg)) ?? DEFAULT_PROSE;
  const prose = existsSync(folder) && proseIn(folder);
  if (!prose) {
    const usage = `npm run bench -- [FOLDER OF NOTES] [${names.join('|')}]...`;
    throw new Error(`There is no prose in "${folder}".\nUsage: ${usage}`);
  }
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const { header, measures } of TABLES) {
    const wanted = Object.keys(measures).filter((name) => !chosen.length || chosen.includes(name));
    if (wanted.length > 0) console.log(`\n${rowOf(header)}\n${rowOf(header.map(() => '---'))}`);
    for (const name of wanted) {
      const rows = await measures[name](prose).catch((error) => {
        process.exitCode = 1;
        return [[name, `failed: ${error.message}`]];
      });
      console.log(rows.map(rowOf).join('\n'));
    }
  }
}

function rowOf(cells: string[]): string {
  return `| ${cells.join(' | ')} |`;
}

main(process.argv.slice(2))
  .catch((error) => {
    console.error(error.message);
    process.exitCode = 2;
  })
  // A server of a failed measure may still be running. It ends when its input closes.
  .finally(() => process.exit());
