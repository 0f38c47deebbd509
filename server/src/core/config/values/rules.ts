import { once } from '../../memoize';
import { badValue } from '../../rules/bad-value';
import type { Span } from '../../text';
import type { Excerpt } from '../excerpt';
import type { PatternRule } from '../pattern-rule';
import { type ConfigFix, quote, replace, respell } from '../problem';
import type { Reader } from '../reader';
import { abbreviates, type Vocabulary, wordsWhere } from '../vocabulary';
import { attributeNames, colorNames } from './colors';

/** `"pattern"=color&attribute`. A rule without its colour is kept too, as it may be half typed. */
export function readMenuColor(value: Excerpt, reader: Reader): void {
  const [left, right] = (reader.dialect === '3.4' ? value : value.limit(255)).cut('=');
  const written = left.trim();
  const mark = /^["']/.exec(left.text)?.[0];
  const isClosed = !!mark && written.text.length > 1 && written.text.endsWith(mark);
  const unclosed = mark && !right ? left.slice(1) : left;
  const pattern = isClosed ? written.slice(1, -1) : unclosed;
  if (!right) {
    const says = 'rejects a rule without a colour. Write it like MENUCOLOR="cursed"=red.';
    reader.reject('bad-syntax', value.text ? value : reader.statement, says);
  }
  addRule('menucolor', pattern, right ? effectOf(right.shrink(), reader) : '', reader);
}

function effectOf(style: Excerpt, reader: Reader): string {
  const [colors, attributes] = [colorNames(reader.tables), attributeNames(reader.tables)];
  const [colorWord, attributeWord] = style.cut('&');
  const color = reader.look(colorWord.trim(), colors);
  const attribute = attributeWord && reader.look(attributeWord.trim(), attributes);
  if (color && (attribute || !attributeWord)) return attribute ? `${color}&${attribute}` : color;
  // The variants know further colours, and are lax about what follows one.
  if (!reader.game.vanilla) return style.text.toLowerCase();
  const words = style.split(/[&+]/).map((word) => word.trim().text);
  const named = words.filter((word) => colors.match(word));
  const marks = words.filter((word) => attributes.match(word));
  const isMisordered =
    marks.length > 0 && named.length + marks.length === words.filter(Boolean).length;
  if (isMisordered && named.length < 2) {
    const texts = marks.map(
      (mark) => (named[0] ?? 'nocolor') + (/^none$/i.test(mark) ? '' : `&${mark}`),
    );
    const fixes = texts.map((text) => (marks.length === 1 ? respell : replace)(style, text));
    const says = `rejects ${quote(style.text)}: it takes a colour, then "&" and one attribute at most. Use ${quote(texts[0] ?? '')}.`;
    reader.reject('bad-value', style, says, fixes);
  } else if (style.text.includes('#')) {
    badValue(style, colors, reader);
  } else if (color && attributeWord) {
    badValue(attributeWord.trim(), attributes, reader);
  } else {
    badValue(colorWord.trim(), colors, reader);
  }
  return '';
}

/** `type "pattern"`. Whatever follows the closing quote is ignored. */
export function readMessageType(value: Excerpt, reader: Reader): void {
  const type = value.slice(0, value.text.search(/\s|$/)).slice(0, 10);
  const rest = value.slice(type.text.length).trim();
  const pattern = rest.text.startsWith('"') ? rest.slice(1).cut('"')[0].slice(0, 255) : undefined;
  if (!pattern?.text) {
    reader.look(type, messageTypes());
    const fixes = !pattern && rest.text ? [addQuotes(rest)] : [];
    const says = 'needs a type, a space and a quoted pattern, as in MSGTYPE=hide "You swap".';
    reader.reject('bad-syntax', value.text ? value : reader.statement, says, fixes);
  }
  if (!pattern) return;
  const meaning = pattern.text ? reader.expect(type, messageTypes()) : '';
  addRule('msgtype', pattern, meaning ?? (reader.game.vanilla ? '' : type.text), reader);
}

const messageTypes = once((): Vocabulary => {
  const { match } = wordsWhere(abbreviates, '', [
    'show',
    'hide',
    'noshow',
    'stop',
    'more',
    'norep',
  ]);
  const standard = (text: string): string | undefined =>
    match(text)?.replace('noshow', 'hide').replace('more', 'stop');
  const words = ['hide', 'show', 'stop', 'norep'];
  return { kind: 'value', noun: 'message type', separator: ' ', words, match: standard };
});

/** `"<pattern"` to take or `">pattern"` to leave. */
export function readAutopickup(value: Excerpt, reader: Reader): void {
  const says = 'needs one quoted pattern, as in AUTOPICKUP_EXCEPTION="<arrow".';
  if (!value.text.startsWith('"')) {
    const outside = /^([<>])"([^"]+)"$/.exec(value.text);
    const fix = outside ? respell(value, `"${outside[1]}${outside[2]}"`) : addQuotes(value);
    reader.reject(
      'bad-syntax',
      value.text ? value : reader.statement,
      says,
      value.text ? [fix] : [],
    );
    return;
  }
  const [quoted, after] = value.slice(1).cut('"');
  const old = reader.dialect === '3.4';
  const rest = old || quoted.text.length > 254 ? undefined : after?.trim();
  const isValid = !!quoted.text && (!rest?.text || rest.text.startsWith('#'));
  if (!isValid) reader.reject('bad-syntax', rest?.text ? rest : value, says);
  // With a comment after it, the game misses the `>` and takes it into the pattern.
  const isSigned = quoted.text.startsWith('<') || (quoted.text.startsWith('>') && !rest?.text);
  const signCounts = isSigned && (old || quoted.text.length > 1);
  const effect = signCounts && quoted.text.startsWith('<') ? 'take' : 'leave';
  const pattern = quoted.slice(Number(signCounts)).slice(0, 253);
  addRule('autopickup', pattern, isValid ? effect : '', reader);
}

function addQuotes(pattern: Excerpt): ConfigFix {
  const bare = pattern.text.replace(/^["']|["']$/g, '');
  return { ...replace(pattern, `"${bare}"`), title: 'Put the pattern in double quotes' };
}

function addRule(kind: Rule['kind'], pattern: Excerpt, effect: string, reader: Reader): void {
  const { start, end } = reader.statement;
  reader.rules.push(new Rule(kind, { start, end }, pattern, effect, reader.scope?.name));
}

/** Most rules' offsets are never asked for. */
class Rule implements PatternRule {
  readonly pattern: string;
  private knownOffsets: number[] | undefined;

  constructor(
    readonly kind: PatternRule['kind'],
    readonly statement: Span,
    private readonly source: Excerpt,
    readonly effect: string,
    readonly section: string | undefined,
  ) {
    this.pattern = source.text;
  }

  get offsets(): readonly number[] {
    this.knownOffsets ??= this.source.offsets();
    return this.knownOffsets;
  }
}
