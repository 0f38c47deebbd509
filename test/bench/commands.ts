import { join } from 'node:path';
import { scratchFolder } from '../protocol/files';
import {
  configOf,
  HOVERED,
  KB,
  MB,
  notesOf,
  PLANTED,
  PLANTED_TYPO,
  unrelatedNotes,
} from './inputs';
import { timeProduct, timeRun, typos } from './programs';
import { type Measure, medians, milliseconds } from './timing';

/** The measures of whole runs of the command line. */
export const COMMANDS: Record<string, Measure> = {
  async commands(prose) {
    const runs: [string, () => number][] = [
      ['`--version`', () => timeProduct(['--version'], '.')],
      ['`show`', () => timeProduct(['show', HOVERED], 'athame')],
      ['`list artifacts`', () => timeProduct(['list', 'artifacts'], HOVERED)],
      ['`list artifacts`, slex', () => timeProduct(['list', 'artifacts', '--game=slex'], HOVERED)],
      ['`check`, 10 KB', checkOf('run.md', notesOf(prose, 10 * KB))],
      ['`check`, 10 MB not about NetHack', checkOf('a.md', unrelatedNotes(10 * MB), 'No findings')],
    ];
    const times = await medians(
      5,
      runs.map(([, run]) => run),
    );
    return runs.map(([name], index) => [name, milliseconds(times[index]), '']);
  },

  async folder(prose) {
    const folderOf = (count: number) => {
      const notes = Array.from({ length: count }, (_, index) => [
        `${index % 50}/${index}.md`,
        notesOf(prose, 2 * KB, index * 2 * KB),
      ]);
      return scratchFolder(Object.fromEntries(notes));
    };
    const [small, large] = [folderOf(500), folderOf(5000)];
    return tenfold(
      '`check`, 5,000 notes of 2 KB',
      () => timeProduct(['check', small], ' in 500 files.'),
      () => timeProduct(['check', large], ' in 5000 files.'),
      { '`typos`, the same notes': () => timeRun([typos(), large], PLANTED_TYPO) },
    );
  },

  async scaling(prose) {
    const notes = (size: number) => checkOf('run.md', notesOf(prose, size));
    const line = (size: number) => checkOf('run.md', notesOf(prose.replace(/\s+/g, ' '), size));
    const config = (lines: number) => checkOf('.nethackrc', configOf(lines));
    return [
      ...(await tenfold('`check`, 10 MB', notes(MB), notes(10 * MB))),
      ...(await tenfold('`check`, one line of 5 MB', line(MB / 2), line(5 * MB))),
      ...(await tenfold('`check`, a 20,000-line config', config(2000), config(20_000))),
    ];
  },
};

function checkOf(name: string, text: string, expected = PLANTED): () => number {
  const path = join(scratchFolder({ [name]: text }), name);
  return () => timeProduct(['check', path], expected);
}

/** Node's own start would hide a cost that grows too fast, so it is taken off both times. */
async function tenfold(
  name: string,
  small: () => number,
  large: () => number,
  peers: Record<string, () => number> = {},
): Promise<string[][]> {
  const idle = () => timeProduct(['--version'], '.');
  const [start, tenth, whole, ...theirs] = await medians(3, [
    idle,
    small,
    large,
    ...Object.values(peers),
  ]);
  return [
    [name, milliseconds(whole), `${((whole - start) / (tenth - start)).toFixed(1)}x`],
    ...Object.keys(peers).map((peer, index) => [peer, milliseconds(theirs[index]), '']),
  ];
}
