import { memoize, once } from '../memoize';
import { missingSeparator } from '../rules/bad-syntax';
import { unknownStatement } from '../rules/unknown-statement';
import type { Excerpt } from './excerpt';
import { commentOutStatement } from './fixes';
import { readOptions } from './options';
import { quote } from './problem';
import type { Reader } from './reader';
import { type ConfigTables, keywordsFor, namesIn } from './tables';
import { readHeroName, readRoleStatement } from './values/character';
import { readAutocomplete, readBindings } from './values/keys';
import { readAutopickup, readMenuColor, readMessageType } from './values/rules';
import { readStatusHighlights } from './values/status';
import { readNumbers, readSymbols } from './values/symbols';
import { readFreeText } from './values/words';
import { atoi, type Vocabulary } from './vocabulary';

type ReadValue = (value: Excerpt, reader: Reader) => void;

/** Reads `NAME=value`. */
export function readStatement(content: Excerpt, reader: Reader): void {
  const [written, rest] = content.cut(/[=:]/);
  const word = written.trimEnd();
  const name = reader.look(word, statementNames(reader.tables));
  if (!rest) {
    missingSeparator(content, reader);
  } else if (!name) {
    unknownStatement(word, rest, reader);
  } else {
    if (keywordsFor(name, reader.tables.statements)[0]?.optional && !reader.told.has(name)) {
      reader.told.add(name);
      reader.depends(
        word,
        `knows ${quote(name)} only in some builds; a plain Unix one rejects it.`,
      );
    }
    const read = sharedValues().get(name) ?? (reader.game.vanilla && vanillaValues().get(name));
    if (read) read(statementValue(name, rest, reader), reader);
  }
}

export const statementNames: (tables: ConfigTables) => Vocabulary = memoize(
  ({ statements }: ConfigTables): Vocabulary => ({
    kind: 'statement',
    noun: 'statement',
    words: namesIn(statements),
    match: (text) => keywordsFor(text, statements)[0]?.name,
  }),
);

/** From 3.6, runs of blanks shrink to one space, even inside quotes, except in OPTIONS. */
function statementValue(name: string, rest: Excerpt, { dialect }: Reader): Excerpt {
  if (dialect === '3.4') return rest.trim();
  return name === 'OPTIONS' ? rest : rest.shrink();
}

/** The statements whose values are read in the variants too. */
const sharedValues = once(
  () =>
    new Map<string, ReadValue>([
      ['OPTIONS', readOptions],
      ['NAME', readHeroName],
      ['ROLE', readRoleStatement],
      ['CHARACTER', readRoleStatement],
      ['MENUCOLOR', readMenuColor],
      ['MENUCOLOUR', readMenuColor],
      ['MSGTYPE', readMessageType],
      ['AUTOPICKUP_EXCEPTION', readAutopickup],
    ]),
);

const vanillaValues = once(
  () =>
    new Map<string, ReadValue>([
      ['BINDINGS', readBindings],
      ['AUTOCOMPLETE', readAutocomplete],
      ['HILITE_STATUS', readStatusHighlights],
      ['SYMBOLS', readSymbols],
      ['ROGUESYMBOLS', readSymbols],
      ['DOGNAME', readFreeText],
      ['CATNAME', readFreeText],
      ['SEDUCE', readSeduce],
      ['BOULDER', readNumbers(1)],
      ['WARNINGS', readNumbers(6)],
      ['GRAPHICS', readNumbers(92)],
      ['DUNGEON', readNumbers(41)],
      ['TRAPS', readNumbers(22)],
      ['EFFECTS', readNumbers(29)],
      ['OBJECTS', readNumbers(17)],
      ['MONSTERS', readNumbers(60)],
    ]),
);

function readSeduce(value: Excerpt, reader: Reader): void {
  if (atoi(value.text) === 0) return;
  const says = 'lets a player only turn "SEDUCE" off, with 0.';
  reader.reject('bad-value', value, says, [commentOutStatement(reader)]);
}
