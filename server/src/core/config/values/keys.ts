import { memoize } from '../../memoize';
import type { Excerpt } from '../excerpt';
import { quote, replace } from '../problem';
import type { Reader } from '../reader';
import type { Command, ConfigTables } from '../tables';
import type { Vocabulary } from '../vocabulary';
import { firstByteOf, isOneByte } from './bytes';
import { OBJECT_CLASSES } from './symbols';

/** The commands of 3.6 that 5.0 spells otherwise. */
const RENAMED = new Map([
  ['seegold', 'showgold'],
  ['seenv', 'wizseenv'],
  ['seespells', 'showspells'],
  ['seetrap', 'showtrap'],
]);

/** `key:command,key:command`. */
export function readBindings(list: Excerpt, reader: Reader): void {
  // From 5.0 a comma may be the key, if it comes first or is escaped or quoted.
  const binding = reader.dialect === '5.0' ? /^(?:,|[^,]*(?:\\,.?|','))?[^,]*/ : /^[^,]*/;
  for (let rest = list; ; ) {
    const { length } = binding.exec(rest.text)?.[0] ?? '';
    readBinding(rest.slice(0, length), reader);
    if (length === rest.text.length) return;
    rest = rest.slice(length + 1);
  }
}

export function readAutocomplete(list: Excerpt, reader: Reader): void {
  const vocabulary = commandNames(reader.tables).extended;
  for (const part of list.split(/[,:]/).map((each) => each.trim())) {
    if (part.text) reader.expect(part.slice(Number(part.text.startsWith('!'))).trim(), vocabulary);
  }
}

/** The value of an option such as `menu_search`. */
export function readMenuKey(value: Excerpt, reader: Reader): void {
  const key = reader.dialect === '5.0' ? keyOf(value.trim().text, true) : firstByteOf(value.text);
  checkMenuKey(key, value, reader);
}

function readBinding(binding: Excerpt, reader: Reader): void {
  const [keyWord, rest] = binding.cut(':');
  if (!rest) {
    const text = binding.trim().text;
    if (text) reader.misread(binding.trim(), `ignores ${quote(text)}. Write it like "^k:kick".`);
    return;
  }
  const modern = reader.dialect === '5.0';
  const commands = commandNames(reader.tables);
  const word = rest.trim();
  if (modern && /^mouse[12]$/.test(keyWord.text)) {
    reader.expect(word, commands.mouse);
    return;
  }
  const key = keyOf(keyWord.trim().text, modern);
  if (key === 0) {
    const says = `knows no key ${quote(keyWord.text)}. Write a key like "k", "^k", "M-k", "<space>" or "107".`;
    reader.reject('bad-value', keyWord.text ? keyWord : binding, says);
    reader.look(word, commands.bindable);
    return;
  }
  const call = modern ? /^([^(]*)\((.*)\)/.exec(word.text) : null;
  const name = reader.expect(word.slice(0, call?.[1]?.length), commands.bindable);
  const command = commands.byName.get(name ?? '');
  if (command?.kind === 'menu') checkMenuKey(key, keyWord.trim(), reader);
  if (command?.parameter && !call?.[2]) {
    reader.reject('bad-value', word, `needs a parameter here, as in "${command.name}(time)".`);
  } else if (name && !command?.parameter && call && (call[2] || !command || command.kind)) {
    reader.reject('bad-value', word, `takes no parameter for ${quote(name)}.`, [
      replace(word, name),
    ]);
  }
}

function checkMenuKey(key: number, word: Excerpt, reader: Reader): void {
  const character = String.fromCharCode(key);
  const taken = `\0\n\r\x1b ${reader.dialect === '3.4' ? '' : OBJECT_CLASSES}`;
  if (!/[\da-z]/i.test(character) && !taken.includes(character)) return;
  const says = `rejects ${quote(word.text)} as a menu key: letters, digits and the symbols of object classes are taken.`;
  reader.reject('bad-value', word, says);
}

/** The code of the key; 0 if the game knows none such. */
function keyOf(text: string, modern: boolean): number {
  if (isOneByte(text)) return firstByteOf(text);
  const named = ['<enter>', '<space>', '<esc>'].indexOf(text);
  if (named >= 0) return '\n \x1b'.charCodeAt(named);
  if (modern && text.startsWith('\\')) return firstByteOf(text);
  const form = modern
    ? /^(m(?:-(?=.))?)?([c^](?=.)(?:-(?=.))?)?(.)/is
    : /^(?:(m-?)|([c^]-?))([\0-\x7f])$/i;
  const [, meta, control, character = ''] = form.exec(text) ?? [];
  const code = firstByteOf(character);
  if (control) return (modern && character === '?' ? 0x7f : code & 0x1f) | (meta ? 0x80 : 0);
  if (meta) return code | 0x80;
  return /^\d{3}/.test(text) ? Number(text.slice(0, 3)) & 0xff : 0;
}

const commandNames = memoize(({ commands, parser }: ConfigTables) => {
  const modern = parser.dialect === '5.0';
  const vocabulary = (rows: readonly Command[], anyCase: boolean): Vocabulary => {
    // Keys for prompts and menus, such as `getpos.help`, are seldom wanted.
    const words = rows
      .toSorted((a, b) => Number(!!a.kind) - Number(!!b.kind))
      .map(({ name }) => name);
    const exact = new Set(words);
    const caseless = new Set(
      rows.filter(({ kind }) => anyCase && (!kind || kind === 'internal')).map(({ name }) => name),
    );
    const match = (text: string): string | undefined => {
      if (exact.has(text)) return text;
      return caseless.has(text.toLowerCase()) ? text.toLowerCase() : undefined;
    };
    const respelling = (text: string): string | undefined =>
      match(RENAMED.get(text) ?? text.toLowerCase().replace(/^#(?=.)/, ''));
    return { kind: 'command', noun: 'command', words: [...exact], match, respelling };
  };
  const nothing = { name: 'nothing' };
  return {
    byName: new Map(commands.toReversed().map((command) => [command.name, command])),
    bindable: vocabulary([...commands.filter(({ kind }) => kind !== 'internal'), nothing], modern),
    mouse: vocabulary([...commands.filter(({ mouse }) => mouse), nothing], true),
    extended: vocabulary(
      commands.filter(({ kind }) => !kind || kind === 'internal'),
      false,
    ),
  };
});
