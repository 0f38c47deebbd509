import type { Section } from '../analysis';
import type { Game } from '../catalog/game';
import { reportCause, reportFlaw } from '../rules/bad-syntax';
import { reportImpossibleHeroes } from '../rules/impossible-character';
import { reportIdleMenuColors } from '../rules/misread-line';
import { type Statement, statementsOf } from './lines';
import { Reader } from './reader';
import type { Scope } from './scopes';
import { Sections } from './sections';
import { readStatement } from './statements';

/** What one game makes of a whole file. Only the slots of colours and races are kept. */
export interface Reading extends Pick<Reader, 'game' | 'problems' | 'slots' | 'rules' | 'choices'> {
  readonly sections: readonly Section[];
  /** The scope that starts at each header. */
  readonly scopeChanges: readonly { readonly start: number; readonly scope?: Scope }[];
}

/** Real files have a few hundred statements. These limits bound time and memory. */
const MOST_STATEMENTS = 50_000;
const MOST_PROBLEMS = 20_000;

export function readConfig(text: string, game: Game): Reading {
  const reader = new Reader(text, game, ({ kind }) => kind === 'color' || kind === 'race');
  const sections = new Sections(reader);
  let count = 0;
  for (const statement of statementsOf(text, reader.dialect)) {
    reader.statement = statement;
    if (++count > MOST_STATEMENTS || reader.problems.length > MOST_PROBLEMS) {
      const says = `reads on, but nothing is checked past ${MOST_STATEMENTS} statements or ${MOST_PROBLEMS} problems.`;
      reader.report('warning', 'too-large', statement, says);
      break;
    }
    const earlier = reader.problems.length;
    if (reportFlaw(reader) && !sections.take(statement)) readStatement(statement.content, reader);
    if (reader.problems.length > earlier) reportCause(reader, earlier);
  }
  reportIdleMenuColors(reader);
  const outline = sections.finish();
  reportImpossibleHeroes(reader, outline.scopeChanges);
  const { problems, slots, rules, choices } = reader;
  return { game, ...outline, problems, slots, rules, choices };
}

/** Reads one statement as if it stood alone, and keeps every slot. */
export function readAlone(text: string, game: Game, statement: Statement): Reader {
  const reader = new Reader(text, game, () => true);
  reader.statement = statement;
  readStatement(statement.content, reader);
  return reader;
}
