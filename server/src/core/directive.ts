import { GAME_SETTINGS } from './catalog/game';
import type { DocumentKind } from './file-kind';
import type { Finding } from './finding';
import { badDirective } from './rules/bad-directive';
import type { Settings } from './settings';
import { type Edit, lineEndOf, matchAt, type Span, textBefore } from './text';

type Key = 'game' | 'words' | 'notes';

/** One setting of a `nethack:` line. The span is its value, or the word `on` or `off`. */
export interface Directive extends Span {
  /** Absent if it is unknown. */
  readonly key?: Key;
  readonly settings: Partial<Settings>;
  /** Set, and `settings` empty, if it cannot be understood. */
  readonly problem?: Finding;
}

const OPENING = /(?:(?:^|[\n\r])\ufeff?[ \t]*(?:#+|\/\/|%%?|;)?|<!--)[ \t]*$/;
const BODY = /nethack:[ \t]*((?:on|off)\b|[a-z]+[ \t]*=)[^\r\n]*/iy;
const SETTING = /([a-z]+)[ \t]*=[ \t]*|(on|off)\b/iy;
const NEXT_KEY = /[ \t][a-z]{1,20}[ \t]{0,4}=|-->|$/i;
const KEYS = ['game', 'words'];

/** Notes know the places of the word "nethack", and so need no search. */
export function findDirectives(
  text: string,
  places: readonly number[] = [...text.matchAll(/nethack:/gi)].map(({ index }) => index),
): Directive[] {
  return places
    .filter((offset) => text[offset + 'nethack'.length] === ':')
    .flatMap((offset) => directivesAt(text, offset));
}

/** The settings of the directive that starts with the "nethack:" at this place, if one does. */
function directivesAt(text: string, offset: number): Directive[] {
  const before = textBefore(text, offset, 40);
  const body = OPENING.test(offset > 40 ? `x${before}` : before) && matchAt(BODY, text, offset);
  if (!body) return [];
  const line = body[0].split('-->', 1)[0] as string;
  const directives: Directive[] = [];
  for (let at = line.indexOf(body[1] as string, 'nethack:'.length); line[at]; ) {
    const setting = matchAt(SETTING, line, at);
    // "NetHack: off to the Mines" is a sentence.
    if (!setting) return [];
    const start = setting[1] ? at + setting[0].length : at;
    const length = setting[1] ? line.slice(start).search(NEXT_KEY) : setting[0].length;
    const value = line.slice(start, start + length).replace(/[\s,;]{0,40}$/, '');
    const span = { start: offset + start, end: offset + start + value.length };
    directives.push(directiveOf(setting[1], value, span, offset + at));
    for (at = start + length; /[\s,;]/.test(line.charAt(at)); ) at++;
  }
  return directives;
}

/** `key` is absent for `on` and `off`. `at` is where it starts, and `span` is the value. */
function directiveOf(key: string | undefined, value: string, span: Span, at: number): Directive {
  const lower = value.toLowerCase();
  if (key === undefined) {
    return { ...span, key: 'notes', settings: { notes: lower === 'on' ? 'always' : 'never' } };
  }
  switch (key.toLowerCase()) {
    case 'words':
      return { ...span, key: 'words', settings: { words: value.split(',') } };
    case 'game':
      return GAME_SETTINGS.includes(lower)
        ? { ...span, key: 'game', settings: { game: lower } }
        : {
            ...span,
            key: 'game',
            settings: {},
            problem: badDirective(span, 'game', value, GAME_SETTINGS),
          };
    default: {
      const problem = badDirective({ start: at, end: at + key.length }, 'directive', key, KEYS);
      return { ...span, settings: {}, problem };
    }
  }
}

/** Changes the file's directive for this key, or adds one. A word joins those that are there. */
export function directiveEdit(
  { text, kind }: { text: string; kind: DocumentKind },
  directives: readonly Directive[],
  key: Key,
  value: string,
): Edit {
  const old = directives.findLast((each) => each.key === key);
  if (old && key === 'words' && old.start < old.end) {
    return { start: old.end, end: old.end, text: `,${value}` };
  }
  if (old) return { start: old.start, end: old.end, text: value };
  const body = `nethack: ${key === 'notes' ? value : `${key}=${value}`}`;
  const line = { markdown: `<!-- ${body} -->`, plaintext: body, config: `# ${body}` }[kind];
  // Front matter has to stay first.
  const frontMatter = /^\ufeff?(?:(---|\+\+\+)\r?\n(?:.*\r?\n){0,200}?\1[ \t]*\r?\n)?/.exec(text);
  const start = frontMatter?.[0].length ?? 0;
  return { start, end: start, text: line + lineEndOf(text) };
}
