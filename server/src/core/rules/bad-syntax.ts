import type { Excerpt } from '../config/excerpt';
import { commentOutStatement, lineAbove } from '../config/fixes';
import { LONGEST_LINE } from '../config/lines';
import { type Item, optionOf } from '../config/options';
import { type ConfigFix, type Problem, replace } from '../config/problem';
import { readAlone } from '../config/read';
import type { Reader } from '../config/reader';
import { statementNames } from '../config/statements';
import type { Span } from '../text';

/** Reports what is wrong with the statement's lines. Returns whether the game goes on to read it. */
export function reportFlaw(reader: Reader): boolean {
  const { start, end, content, flaw } = reader.statement;
  if (start === 0 && reader.text.startsWith('\ufeff')) {
    const edits = [{ start: 0, end: 1, text: '' }];
    const fix = { title: 'Remove the byte order mark', edits, safe: true, portable: true };
    const says = 'trips on the byte order mark, and rejects the first line.';
    reader.reject('bad-syntax', { start: 0, end: 1 }, says, [fix]);
    return false;
  }
  const tail = { start: content.end, end };
  if (flaw === 'long-line') {
    const outcome = reader.dialect === '3.4' ? 'reads it in pieces' : 'skips it';
    const says = `rejects a line of over ${LONGEST_LINE} bytes, and ${outcome}.`;
    reader.reject('bad-syntax', { start, end }, says);
  } else if (flaw === 'hidden-lines') {
    reader.misread({ start, end }, 'takes several lines for one comment.');
  } else if (flaw === 'unfinished') {
    const mark = reader.text.indexOf('\\', content.end);
    const span = { start: mark, end: mark + 1 };
    const fix = { title: 'Remove the backslash', edits: [{ ...span, text: '' }] };
    reader.misread(span, 'drops a statement that is still continued when the file ends.', [fix]);
  } else if (flaw === 'cut-short') {
    reader.misread(tail, `drops all but the first ${LONGEST_LINE + 1} bytes of a statement.`);
  }
  return !flaw || flaw === 'cut-short';
}

export function missingSeparator(content: Excerpt, reader: Reader): void {
  const [word, rest] = content.trim().cut(/\s/);
  const fixes = [commentOutStatement(reader)];
  if (rest && statementNames(reader.tables).match(word.text)) {
    const edits = [{ start: word.end, end: rest.trim().start, text: '=' }];
    fixes.unshift({ title: 'Add "="', edits });
  } else if (optionOf(content.cut(',')[0].text.replace(/^!/, ''), false, reader.tables)) {
    fixes.unshift(replace(content, `OPTIONS=${content.text}`));
  }
  const says = word.text.startsWith('#')
    ? 'takes a line for a comment only if "#" is in its first column.'
    : 'rejects a line without "=". A comment starts with "#".';
  reader.reject('bad-syntax', content.trim(), says, fixes);
}

export function emptyItem({ withComma }: Item, reader: Reader): void {
  if (reader.dialect === '3.4') return;
  const says = 'rejects an empty option.';
  if (!withComma) {
    reader.reject('bad-syntax', reader.statement, says, [commentOutStatement(reader, true)]);
    return;
  }
  const comma = withComma.start + reader.text.slice(withComma.start, withComma.end).indexOf(',');
  const span = { start: comma, end: comma + 1 };
  // A comma at the end may be there because the next line was meant to go on.
  const isLast = span.end >= reader.statement.content.end;
  const next = reader.text.slice(reader.statement.end, reader.statement.end + 80);
  const safe = !isLast || /^\s*(?:$|#|\[|[A-Z_]+\s*=)/.test(next);
  const fix = { title: 'Remove the comma', edits: [{ ...span, text: '' }], safe, portable: true };
  reader.reject('bad-syntax', span, `${says} Remove the comma.`, [fix]);
}

/** Where the statement's problems, from this index on, have one cause, reports that instead. */
export function reportCause(reader: Reader, from: number): void {
  const cause = loneReturns(reader) ?? brokenBackslash(reader) ?? trailingComment(reader, from);
  if (!cause) return;
  const problems = reader.problems.splice(from);
  const explained = problems.filter(cause.explains);
  reader.problems.push(...problems.filter((problem) => !explained.includes(problem)));
  const worst = explained.find(({ severity }) => severity === 'error') ?? explained[0];
  if (!worst) return;
  const rule = /^(?:misread|build)-/.test(worst.rule) ? worst.rule : 'bad-syntax';
  reader.report(worst.severity, rule, cause.span, cause.says, cause.fixes);
}

interface Cause {
  readonly span: Span;
  readonly says: string;
  readonly fixes: readonly ConfigFix[];
  explains(problem: Problem): boolean;
}

function loneReturns({ statement: { start, end }, text }: Reader): Cause | undefined {
  const lines = text.slice(start, end);
  const first = lines.search(/\r(?![\r\n]|$)/);
  if (first < 0) return undefined;
  const last = end + Number(text[end] === '\r' && text[end + 1] !== '\n');
  const edits = [{ start, end: last, text: text.slice(start, last).replace(/\r(?!\n)/g, '\n') }];
  const safe = start === 0 && last === text.length;
  return {
    span: { start, end: start + first },
    says: 'does not end a line at a carriage return alone, and reads on into the next lines.',
    fixes: [{ title: 'End the lines with line feeds', edits, safe, portable: true }],
    explains: () => true,
  };
}

function brokenBackslash({ statement, text, dialect }: Reader): Cause | undefined {
  const { content, end, flaw } = statement;
  if (dialect === '3.4' || flaw || !content.text.endsWith('\\')) return undefined;
  const span = { start: content.end - 1, end: content.end };
  const explains = (problem: Problem): boolean => problem.end >= span.end;
  if (text[end] !== '\r') {
    const edits = [{ start: span.end, end, text: '' }];
    const says = 'continues a line only if the backslash is its very last character.';
    const fix = {
      title: 'Remove the blanks after the backslash',
      edits,
      safe: true,
      portable: true,
    };
    return { span, says, fixes: [fix], explains };
  }
  const indentation = /^\r\n[ \t]*(?=[^\s#])/.exec(text.slice(end, end + 200))?.[0];
  const edits = [{ start: span.start, end: end + (indentation?.length ?? 0), text: ' ' }];
  const says = 'does not continue a line that ends in CRLF, except on Windows.';
  const fix = { title: 'Join the lines', edits, safe: true, portable: true };
  return { span, says, fixes: indentation ? [fix] : [], explains };
}

/** A `#` that causes no problem where it stands may be a symbol, unless blanks set it apart. */
function trailingComment(reader: Reader, from: number): Cause | undefined {
  const { statement, text, game } = reader;
  const { content, flaw } = statement;
  if (flaw || !content.text.includes('#') || content.trim().text.startsWith('#')) return undefined;
  const at = commentStart(content.text);
  if (at < 0) return undefined;
  const comment = content.slice(at);
  const kept = content.slice(0, content.text.slice(0, at).search(/(?<![\s,])[\s,]*$/));
  const explains = ({ start, end, rule }: Problem): boolean =>
    end > kept.end && (rule !== 'duplicate-option' || start > kept.end);
  const problems = reader.problems.slice(from).filter(explains);
  const standsApart = /^\s#+\s/.test(content.text.slice(at - 1));
  if (!standsApart && !problems.some(({ start }) => start <= comment.start)) return undefined;
  // An option that follows a comma in the comment is at work now.
  const { slots } = readAlone(text, game, statement);
  const isLive = slots.some(({ word, meaning }) => meaning && word.start > comment.start);
  const isRejected = problems.some(({ severity }) => severity === 'error');
  const edits = [
    lineAbove(statement, comment.text, reader),
    { start: kept.end, end: content.end, text: '' },
  ];
  const safe = isRejected && !isLive && comment.isContiguous && !comment.text.endsWith('\\');
  return {
    span: comment,
    says: 'allows a comment only on a line of its own, and reads this one as part of the statement.',
    fixes: [{ title: 'Move the comment to its own line', edits, safe, portable: true }],
    explains,
  };
}

/** The first `#` that is outside quotes and is no key or symbol; -1 if there is none. */
function commentStart(text: string): number {
  for (const { 0: token, index } of text.matchAll(/"[^"]*"|[:=]\s*#(?![\s\w])|[:=]#|#/g)) {
    if (token === '#') return index;
  }
  return -1;
}
