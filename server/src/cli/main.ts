import { version } from '../../../package.json';
import { Refusal, reasonOf } from '../disk/refusal';
import { HELP } from './help';
import { standardError } from './output';
import { complain, print } from './terminal';

/** Each takes the arguments after its name and returns the exit code. */
const COMMANDS = new Map<string, (args: string[]) => number>([
  ['check', (args) => require('./check').check(args)],
  ['show', (args) => require('./show').show(args)],
  ['list', (args) => require('./list').list(args)],
]);

try {
  process.exitCode = run(process.argv.slice(2));
} catch (error) {
  complain(reasonOf(error));
  process.exitCode = 2;
}

function run(args: string[]): number {
  const [name, ...rest] = args;
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (name === 'help' || flags.includes('--help') || flags.includes('-h')) {
    print(HELP);
    return 0;
  }
  if (flags.includes('--version') || name === '-v' || name === '-V') {
    print(`${version}\n`);
    return 0;
  }
  if (name === undefined) {
    standardError().write(HELP);
    return 2;
  }
  const command = COMMANDS.get(name);
  if (command) return command(rest);
  const commands = [...COMMANDS.keys()].join(', ');
  throw new Refusal(`Unknown command "${name}". Use ${commands} or --stdio; see --help.`);
}
