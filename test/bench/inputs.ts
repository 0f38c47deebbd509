import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../protocol/files';

export const KB = 1000;
export const MB = 1000 * KB;

/** Stands at the end of each input. A run that does not report it has not read everything. */
export const PLANTED = 'Grayswandr';
/** The same for `typos`, written in halves so that no spell checker mends it here. */
export const PLANTED_TYPO = 'recie' + 'ved';
export const HOVERED = 'Magicbane';
export const TYPED = 'the Staff of Ae';

const ENDING = `\n\nI ${PLANTED_TYPO} +2 ${HOVERED} and want ${TYPED}\nand ${PLANTED}.\n`;

/** The texts of a folder's files, joined. */
export function proseIn(folder: string): string {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const names = files.map((file) => file.name).sort();
  return names.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n\n');
}

/** Notes of about this many bytes: the prose from `start` on, repeated if it is too short. */
export function notesOf(prose: string, size: number, start = 0): string {
  const from = start % prose.length;
  return `# NetHack notes\n\n${filled(prose.slice(from, from + size), size)}${ENDING}`;
}

/** The same lines as a JSON array of strings, with a trailing comma planted at its end. */
export function jsonOf(prose: string, size: number): string {
  const lines = JSON.stringify(notesOf(prose, size).split('\n'), null, 1);
  const cut = Buffer.from(lines).toString('utf8', 0, size);
  return `${cut.slice(0, cut.lastIndexOf('\n'))}\n]\n`;
}

/** Real Markdown that is not about NetHack: the READMEs of the installed packages. */
export function unrelatedNotes(size: number): string {
  const packages = readdirSync(join(ROOT, 'node_modules')).sort();
  const readmes = packages.map((name) => {
    try {
      return readFileSync(join(ROOT, 'node_modules', name, 'README.md'), 'utf8');
    } catch {
      return '';
    }
  });
  return filled(readmes.join('\n\n'), size);
}

/** A config of this many lines, nearly all of them different pattern rules. */
export function configOf(lines: number): string {
  const colors = ['red', 'green', 'cyan', 'yellow', 'magenta'];
  const rules = Array.from({ length: lines - 3 }, (_, index) => {
    const color = colors[index % colors.length];
    return [
      `MENUCOLOR="(blessed|uncursed) .* named stash${index}$"=${color}`,
      `MENUCOLOR="called bag ${index} "=${color}&bold`,
      `MSGTYPE=norep "You see here ${index} [a-z]+s\\."`,
      `AUTOPICKUP_EXCEPTION=">.*named junk${index}$"`,
      `# Rule ${index}`,
    ][index % 5];
  });
  const ending = [`MENUCOLOR="${HOVERED}"=red`, `MENUCOLOR="${PLANTED}"=cyan`];
  return `${['OPTIONS=menucolors,race:gnome', ...rules, ...ending].join('\n')}\n`;
}

function filled(text: string, size: number): string {
  return Buffer.alloc(size, text).toString();
}
