import { PARTS, type Part } from '../../catalog/character';
import { bareName, type Game } from '../../catalog/game';
import type { Excerpt } from '../excerpt';
import type { Statement } from '../lines';
import type { ValueRule, ValueRules } from '../option-rules';
import { type Item, withoutNegation } from '../options';
import { quote, replace } from '../problem';
import type { Reader } from '../reader';
import type { ConfigTables, Option } from '../tables';
import { isSame, type Vocabulary, wordsWhere } from '../vocabulary';
import { partNames } from './part-names';
import { booleanRule, turnsOn } from './switches';
import { readFreeText } from './words';

/** A word of the file that chooses a part of the hero. */
export interface Choice {
  readonly part: Part;
  /** Its name in the game's tables, or `random`. */
  readonly value: string;
  readonly word: Excerpt;
  readonly statement: Statement;
  /** It is a suffix of the name, where codes are usual. */
  readonly isSuffix?: boolean;
}

export function characterRules(game: Game, { parser }: ConfigTables): ValueRules {
  const rule = (part: Part): ValueRule => ({
    vocabulary: partNames(game)[part],
    read: (value, reader, item) => readPart(part, value, item, reader),
    negation: parser.dialect === '5.0' || !game.vanilla ? 'checked' : 'never',
    alwaysValued: true,
  });
  return {
    role: rule('role'),
    race: rule('race'),
    gender: rule('gender'),
    'align alignment': rule('alignment'),
    'female male': { ...booleanRule({}, parser.dialect), take: takeGender },
    name: { read: readHeroName },
    inherited: inheritanceRule(game),
  };
}

/** `ROLE=` passes over a word that it does not know. */
export function readRoleStatement(value: Excerpt, reader: Reader): void {
  const { role } = partNames(reader.game);
  const meaning = reader.look(value, role);
  if (meaning && meaning !== 'random')
    choose({ part: 'role', value: meaning, word: value }, reader);
  if (meaning || !value.text) return;
  const fixes = reader.corrections(value, role.words);
  reader.misread(value, `has no role ${quote(value.text)}, and ignores the line.`, fixes);
}

/** `Bob-Val-Dwa` is Bob, a dwarven Valkyrie. */
export function readHeroName(value: Excerpt, reader: Reader): void {
  readFreeText(value, reader);
  const whole = value.limit(31);
  const [name, ...suffixes] = whole.split('-');
  const names = partNames(reader.game);
  const choices = suffixes.flatMap((word): Choice[] => {
    const part = PARTS.find((each) => names[each].match(word.text));
    const meaning = part && reader.look(word, names[part]);
    if (part && meaning)
      return [{ part, value: meaning, word, statement: reader.statement, isSuffix: true }];
    for (const each of PARTS) reader.note(word, names[each]);
    return [];
  });
  const dropped = suffixes.find((word) => word.text && !choices.some((each) => each.word === word));
  if (dropped && !reader.game.leftOut) {
    const nearest = PARTS.flatMap((part) => reader.corrections(dropped, names[part].words));
    const says = `names the hero ${quote(name?.text ?? '')} and drops ${quote(dropped.text)}: only a role, race, gender or alignment may follow a hyphen.`;
    const joined = choices.length === 0 ? [replace(value, value.text.replaceAll('-', '_'))] : [];
    reader.misread(dropped, says, [...nearest, ...joined]);
  }
  // From 3.6 the suffixes are applied after the whole file.
  if (reader.dialect === '3.4') for (const choice of choices) choose(choice, reader);
  else reader.choices.set('name', reader.scope, choices);
}

function choose(choice: Omit<Choice, 'statement'>, reader: Reader): void {
  reader.choices.set(choice.part, reader.scope, [{ ...choice, statement: reader.statement }]);
}

function takeGender(item: Item, reader: Reader, { name }: Option): void {
  const isOn = turnsOn(item, reader.dialect);
  if (isOn === undefined || (item.value && reader.dialect !== '5.0')) return;
  const value = isOn === (name === 'female') ? 'female' : 'male';
  choose({ part: 'gender', value, word: item.whole }, reader);
}

/** From 3.6 a negated word rules a choice out, and from 5.0 there may be a list of those. */
function readPart(part: Part, value: Excerpt, item: Item, reader: Reader): void {
  const { dialect, game } = reader;
  const vocabulary = partNames(game)[part];
  const isList = dialect === '5.0' && (game.vanilla || !vocabulary.match(value.trim().text));
  const words = isList ? value.shrink().split(' ') : [value];
  const parsed = words.map((word) =>
    dialect === '3.4' && (game.vanilla || vocabulary.match(word.text))
      ? { negated: false, body: word }
      : withoutNegation(word, reader),
  );
  const [first] = parsed as [(typeof parsed)[0]];
  const isFilter = item.negated || first.negated;
  if (isFilter && filterNames(vocabulary, game).match(first.body.text)) {
    reader.options.set(`${part} filter`, reader.scope, item);
  }
  if (parsed.length > 1 && !parsed.every(({ negated }) => negated !== item.negated)) {
    const says = `takes one ${part}, or a list that is negated throughout, like "!a !b".`;
    reader.reject('bad-value', value.trim(), says);
  } else if (isFilter) {
    for (const { body } of parsed) reader.expect(body, filterNames(vocabulary, game));
  } else {
    const meaning = reader.expect(first.body, vocabulary);
    if (meaning) choose({ part, value: meaning, word: first.body }, reader);
    if (dialect === '5.0' && reader.options.possible(`${part} filter`, reader.scope)) {
      const says = `rejects a choice of ${part} once another item has ruled some out.`;
      reader.reject('duplicate-option', item.whole, says);
    }
  }
}

/** The game does not mind what kind of thing a filter names. */
function filterNames(own: Vocabulary, game: Game): Vocabulary {
  const names = [own, ...PARTS.map((part) => partNames(game)[part])];
  const match = (text: string): string | undefined =>
    names.map((each) => each.match(text)).find((meaning) => meaning && meaning !== 'random');
  return { ...own, words: own.words.filter((word) => word !== 'random'), match };
}

function inheritanceRule(game: Game): ValueRule {
  const words = game.artifacts.filter((each) => each.inheritable).map(({ name }) => bareName(name));
  const { match } = wordsWhere(isSame, '', words);
  const vocabulary: Vocabulary = {
    kind: 'artifact',
    noun: 'heirloom',
    words,
    match: (text) => match(bareName(text)),
  };
  const read = (value: Excerpt, reader: Reader): void => {
    if (reader.look(value, vocabulary)) return;
    const fixes = reader.suggest(bareName(value.text), words).map((name) => replace(value, name));
    const says = `has no heirloom ${quote(value.text)}, and will ask for one instead.`;
    reader.misread(value, says, fixes);
  };
  return { vocabulary, read };
}
