import { join } from 'node:path';
import { scratchFolder } from '../protocol/files';
import { KB, MB, notesOf, PLANTED, PLANTED_TYPO } from './inputs';
import { timeProduct, timeRun, typos } from './programs';
import { rivals, Session, withSession } from './servers';
import { type Measure, medians, milliseconds } from './timing';

/** The measures that are held against a peer. */
export const TARGETS: Record<string, Measure> = {
  async startup(prose) {
    const readings = rivals(prose, 100 * KB).map(
      (subject) => () => withSession(subject, (session) => session.startup),
    );
    const times = await medians(25, readings);
    const verdict = ratio(times[0] / times[1], 1.3, 'the floor');
    return [['Spawn to first diagnostics, 100 KB', ...beside(times, milliseconds), verdict]];
  },

  async keystroke(prose) {
    const sessions = await Promise.all(rivals(prose, MB).map(Session.start));
    const times = await medians(
      200,
      sessions.map((session) => () => session.keystroke()),
    );
    await Promise.all(sessions.map((session) => session.stop()));
    const verdict = ratio(times[0] / times[2], 0.33, 'the JSON server');
    return [['Keystroke to fresh diagnostics, 1 MB', ...beside(times, milliseconds), verdict]];
  },

  async check(prose) {
    const text = notesOf(prose, 10 * MB);
    const path = join(scratchFolder({ 'run.md': text }), 'run.md');
    const lastLine = text.split(/\r\n?|\n/).length - 1;
    const [ours, theirs] = await medians(41, [
      () => timeProduct(['check', path], `${lastLine} | and ${PLANTED}`),
      () => timeRun([typos(), path], `I ${PLANTED_TYPO} +2`),
    ]);
    const verdict = ratio(ours / theirs, 0.4, 'typos');
    return [['`check`, 10 MB', milliseconds(ours), `typos ${milliseconds(theirs)}`, verdict]];
  },

  async memory(prose) {
    const readings = rivals(prose, 100 * KB).map(
      (subject) => () => withSession(subject, (session) => session.residentMegabytes()),
    );
    const sizes = await medians(5, readings);
    const megabytes = (size: number) => `${size.toFixed(1)} MB`;
    const extra = sizes[0] - sizes[1];
    const verdict = `the floor + ${megabytes(extra)} (target 15${extra > 15 ? ', missed' : ''})`;
    return [['Resident memory, 100 KB open', ...beside(sizes, megabytes), verdict]];
  },
};

function beside([ours, floor, json]: number[], format: (value: number) => string): string[] {
  return [format(ours), `floor ${format(floor)}, JSON server ${format(json)}`];
}

function ratio(value: number, target: number, peer: string): string {
  return `${value.toFixed(2)}x ${peer} (target ${target}${value > target ? ', missed' : ''})`;
}
