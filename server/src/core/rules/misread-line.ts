import { lineAbove } from '../config/fixes';
import type { Reader } from '../config/reader';

/**
 * 3.6 colours no menu until the option is on. The other misreadings are reported where their
 * values are read.
 */
export function reportIdleMenuColors(reader: Reader): void {
  if (!reader.game.vanilla || reader.dialect !== '3.6') return;
  const first = reader.rules.find(({ kind, effect }) => kind === 'menucolor' && effect);
  if (!first || reader.options.possible('menucolors', undefined)) return;
  const { start } = first.statement;
  const edits = [lineAbove(first.statement, 'OPTIONS=menucolors', reader)];
  const name = { start, end: start + reader.text.slice(start, start + 80).search(/\s*[=:]|$/) };
  const says = 'shows no menu colours until "OPTIONS=menucolors" turns them on.';
  reader.statement = { ...reader.statement, start };
  reader.misread(name, says, [{ title: 'Add "OPTIONS=menucolors"', edits }]);
}
