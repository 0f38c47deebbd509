import type { Excerpt } from '../excerpt';
import { commentOutItem } from '../fixes';
import type { ValueRule, ValueRules } from '../option-rules';
import type { Item } from '../options';
import { quote, replace, respell } from '../problem';
import type { Reader } from '../reader';
import { type ConfigTables, keywordsFor, namesIn } from '../tables';
import { abbreviates, atoi, fuzzy, startsWith, type Vocabulary, wordsWhere } from '../vocabulary';
import { ANY_VALUE } from './switches';
import { OBJECT_CLASSES, readClasses } from './symbols';
import { byInitial, numbers, readCount, readFreeText } from './words';

/** The options that change how the game plays. */
export function playRules(tables: ConfigTables): ValueRules {
  const { dialect } = tables.parser;
  const modern = dialect === '5.0';
  const missing = modern ? 'ignored' : 'rejected';
  const number = (noun: string, least: number, most: number, name: string): ValueRule => ({
    vocabulary: numbers(noun, least, most, true),
    negation: 'alone',
    longestAlone: name.length,
  });
  return {
    'catname dogname horsename': { read: readFreeText, missing },
    fruit: { read: readFreeText, negation: 'alone' },
    pettype: {
      vocabulary:
        dialect === '3.4'
          ? byInitial('pet type', ['dog', 'cat', 'none'], { f: 'cat' })
          : byInitial('pet type', ['dog', 'cat', 'horse', 'none', modern ? 'random' : '*'], {
              f: 'cat',
              q: 'horse',
              '*': 'random',
            }),
      negation: modern ? 'checked' : 'alone',
    },
    number_pad:
      dialect === '3.4'
        ? { vocabulary: byInitial('mode', ['0', '1', '2']), negation: 'alone', longestAlone: 10 }
        : number('mode', -1, 4, 'number_pad'),
    ...(dialect !== '3.4' && { mouse_support: number('mode', 0, 2, 'mouse_support') }),
    runmode: {
      vocabulary: wordsWhere(abbreviates, 'run mode', ['teleport', 'run', 'walk', 'crawl']),
      negation: 'unchecked',
    },
    'msghistory pile_limit': { read: readCount, negation: 'alone' },
    packorder: { read: readClasses(')[="(%!?+/$*`0_', 'packorder'), missing },
    pickup_types: { read: readPickupTypes },
    pickup_burden: burdenRule(),
    playmode: { vocabulary: playModes(), missing },
    player_selection: { vocabulary: wordsWhere(startsWith, 'method', ['dialog', 'prompt']) },
    disclose: { read: readDisclose, missing: 'allowed', negation: 'alone' },
    scores: { read: readScores },
    suppress_alert: { read: readVersion, missing: modern ? 'allowed' : 'rejected' },
    paranoid_confirmation: confirmationRule(tables),
    ...(modern && { prayconfirm: { take: replacePrayConfirm, ...ANY_VALUE } }),
    autounlock: unlockRule(),
    altkeyhandler: modern ? ANY_VALUE : {},
    subkeyvalue: { missing: 'allowed' },
  };
}

function readPickupTypes(value: Excerpt, reader: Reader): void {
  const symbols = value.slice(value.text.search(/[^ ]|$/));
  if (!/^a/i.test(symbols.text)) readClasses(OBJECT_CLASSES, 'pickup_types')(symbols, reader);
}

/** Two of the levels are not chosen by their own first letter. */
function burdenRule(): ValueRule {
  const words = ['unencumbered', 'burdened', 'stressed', 'n', 'overtaxed', 'l'];
  const vocabulary = byInitial('burden', words, { t: 'overtaxed' });
  const letters = new Map([
    ['strained', 'n'],
    ['overloaded', 'l'],
  ]);
  const read = (value: Excerpt, reader: Reader): void => {
    const meaning = reader.expect(value, vocabulary);
    const letter = letters.get(value.text.toLowerCase());
    if (!letter) return;
    const says = `looks only at the first letter, and takes ${quote(value.text)} for ${meaning}. Use "${letter}".`;
    reader.misread(value, says, [replace(value, letter)]);
  };
  return { vocabulary, read };
}

function playModes(): Vocabulary {
  const modes = [/^normal|^play$/i, /^explor|^discov/i, /^debug|^wizard/i];
  const words = ['normal', 'explore', 'debug'];
  const match = (text: string): string | undefined =>
    words[modes.findIndex((mode) => mode.test(text))];
  return { kind: 'value', noun: 'play mode', words, match };
}

function readDisclose(value: Excerpt, reader: Reader): void {
  if (/^(?:all|none)$/i.test(value.text)) return;
  const old = reader.dialect === '3.4';
  const at = value.text.search(old ? /[^iavgckyn+ -]/i : /[^iavgcokdyn?#+ -]/i);
  if (at < 0) return;
  const says = `rejects ${quote(value.text.charAt(at))} in "disclose". Each of "i a v g c${old ? '' : ' o'}" may follow one of "y n + -${old ? '' : ' ? #'}".`;
  reader.reject('bad-value', value.slice(at, at + 1), says);
}

function readScores(value: Excerpt, reader: Reader): void {
  const part = {
    '3.4': /(?:\d+|!)? *[tao][a-z@ ]*\/?/iy,
    '3.6': /(?:\d+|!)? *[tao][a-z@]* *\/?/iy,
    '5.0': /(?:!|no-?|(?!no))\d* *[taon][a-z@]* *\/?/iy,
  }[reader.dialect];
  let done = 0;
  while (part.test(value.text)) done = part.lastIndex;
  if (done === value.text.length) return;
  const [rest] = value.slice(done).cut('/');
  const says = `rejects ${quote(rest.text)} here. Write the parts like "3 top/2 around/own".`;
  // Only 3.4.3 passes over the further words of a part, as in "5 top scores".
  const parts = value.text
    .split('/')
    .map((each) => /^(\d* *(?:top|around|own))\b[a-z ]*$/i.exec(each)?.[1]);
  const fixes = parts.every(Boolean) ? [respell(value, parts.join('/'))] : [];
  reader.reject('bad-value', rest.text ? rest : value, says, fixes);
}

function readVersion(value: Excerpt, reader: Reader): void {
  const rank = (version: string): number =>
    version.split('.', 3).reduce((total, part) => total * 256 + atoi(part), 0);
  if (!/^\d*\.\d*\./.test(value.text)) {
    reader.misread(value, 'ignores "suppress_alert" unless it is a version such as "3.4.3".');
  } else if (rank(value.text) > rank(reader.game.source.version)) {
    reader.depends(value, `rejects ${quote(value.text)}, which is newer than the game itself.`);
  }
}

function confirmationRule({ confirmations, parser }: ConfigTables): ValueRule {
  const modern = parser.dialect === '5.0';
  const vocabulary: Vocabulary = {
    kind: 'value',
    noun: 'confirmation',
    words: namesIn(confirmations),
    match: (text) => keywordsFor(text, confirmations)[0]?.name,
  };
  // From 5.0 the list may start with a sign, and each word may be negated.
  const words = modern ? /(?:^[+-] ?)?(?:! ?|no(?!n|$))?([^ ]*)(?: |$)/dgi : /([^ ]*)(?: |$)/dg;
  const read = (value: Excerpt, reader: Reader): void => {
    const list = value.shrink();
    for (const match of list.text.matchAll(words)) {
      const [from = 0, to = 0] = match.indices?.[1] ?? [];
      if (match[0]) reader.expect(list.slice(from, to), vocabulary);
    }
  };
  return modern
    ? { vocabulary, read, negation: 'alone' }
    : { vocabulary, read, negation: 'unchecked', missing: 'allowed', take: reportNoConfirmations };
}

function reportNoConfirmations({ negated, value, name }: Item, reader: Reader): void {
  if (negated || value?.text) return;
  reader.misread(name, 'turns every confirmation off when "paranoid_confirmation" has no value.');
}

function replacePrayConfirm(item: Item, reader: Reader): void {
  const text = `paranoid_confirmation:${item.negated ? '-' : '+'}pray`;
  const fixes = [replace(item.whole, text, !item.value)];
  const says = `complains that "prayconfirm" is retired. Use "${text}".`;
  reader.reject('unknown-option', item.whole, says, fixes);
}

function unlockRule(): ValueRule {
  const words = ['untrap', 'apply-key', 'kick', 'force', 'none'];
  const vocabulary: Vocabulary = {
    kind: 'value',
    noun: 'way to unlock',
    words,
    // All but "none" must start with a small letter.
    match: (text) =>
      'none'.startsWith(text.toLowerCase())
        ? 'none'
        : words.find(
            (word) =>
              word !== 'none' &&
              word[0] === text[0] &&
              (word.startsWith(text.toLowerCase()) || fuzzy(word) === fuzzy(text)),
          ),
  };
  const read = (value: Excerpt, reader: Reader, item: Item): void => {
    const parts = value.text.includes('+') ? value.split('+') : value.shrink().split(' ');
    const meanings = parts.map((part) => reader.expect(part.trim(), vocabulary));
    const none = item.negated || meanings.includes('none');
    if (none && meanings.some((meaning) => meaning && meaning !== 'none')) {
      const says = 'rejects "autounlock" that is both turned off and given a way to unlock.';
      reader.reject('bad-value', value, says, [commentOutItem(item, reader)]);
    }
  };
  return { vocabulary, read, missing: 'allowed', negation: 'checked' };
}
