import type { Excerpt } from '../config/excerpt';
import { commentOutStatement } from '../config/fixes';
import { optionOf } from '../config/options';
import { type ConfigFix, quote, replace, respell } from '../config/problem';
import type { Reader } from '../config/reader';
import { statementNames } from '../config/statements';
import { isOneSlip } from './bad-value';
import { otherGamesWith } from './unknown-option';

export function unknownStatement(name: Excerpt, value: Excerpt, reader: Reader): void {
  const [advice, ...fixes] = remedyFor(name, value, reader);
  const says = `has no statement ${quote(name.text)}, and skips the line.${advice && ` ${advice}`}`;
  reader.reject('unknown-statement', name.text ? name : reader.statement, says, fixes);
}

function remedyFor(name: Excerpt, value: Excerpt, reader: Reader): [string, ...ConfigFix[]] {
  const { tables, game } = reader;
  const statements = statementNames(tables);
  const bare = name.trim();
  const commentOut = commentOutStatement(reader);
  if (bare.text.startsWith('#') || statements.match(bare.text)) {
    const fix = { ...replace(name, bare.text, true), title: 'Remove the indentation' };
    return ['It does not allow indentation.', fix];
  }
  const { titles, isRetired } = otherGamesWith(bare.text, 'statements', reader);
  if (isRetired) return [`It belongs to ${titles}.`, commentOutStatement(reader, true)];
  const option = optionOf(bare.text, true, tables);
  if (option && option.name.length === bare.text.length) {
    const head = { start: bare.start, end: value.trim().start };
    const edits = [{ ...head, text: `OPTIONS=${option.name}:` }];
    const fix = { title: 'Change to an option', edits, safe: game.vanilla, portable: true };
    return [`Write "OPTIONS=${option.name}:".`, fix];
  }
  const [meant, ...others] = reader.suggest(bare.text, statements.words);
  if (!meant) return [titles && `It belongs to ${titles}.`, commentOut];
  const isSure = game.vanilla && others.length === 0 && isOneSlip(bare.text, meant);
  return [`Did you mean "${meant}"?`, (isSure ? respell : replace)(bare, meant), commentOut];
}
