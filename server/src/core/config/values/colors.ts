import type { Color } from '../../analysis';
import { memoize } from '../../memoize';
import type { Excerpt } from '../excerpt';
import type { ValueRule } from '../option-rules';
import type { Reader } from '../reader';
import type { ConfigTables } from '../tables';
import { atoi, fuzzy, isSame, type Vocabulary, wordsWhere } from '../vocabulary';

/** By the game's number, with the shade that a PC's text screen gives each. */
const COLORS: readonly (readonly [constant: string, name: string, shade?: number])[] = [
  ['CLR_BLACK', 'black', 0x000000],
  ['CLR_RED', 'red', 0xaa0000],
  ['CLR_GREEN', 'green', 0x00aa00],
  ['CLR_BROWN', 'brown', 0xaa5500],
  ['CLR_BLUE', 'blue', 0x0000aa],
  ['CLR_MAGENTA', 'magenta', 0xaa00aa],
  ['CLR_CYAN', 'cyan', 0x00aaaa],
  ['CLR_GRAY', 'gray', 0xaaaaaa],
  ['NO_COLOR', 'nocolor'],
  ['CLR_ORANGE', 'orange', 0xff5555],
  ['CLR_BRIGHT_GREEN', 'lightgreen', 0x55ff55],
  ['CLR_YELLOW', 'yellow', 0xffff55],
  ['CLR_BRIGHT_BLUE', 'lightblue', 0x5555ff],
  ['CLR_BRIGHT_MAGENTA', 'lightmagenta', 0xff55ff],
  ['CLR_BRIGHT_CYAN', 'lightcyan', 0x55ffff],
  ['CLR_WHITE', 'white', 0xffffff],
];

/** The standard spellings have no space, which would end a `hilite_status` rule. */
export const colorNames: (tables: ConfigTables) => Vocabulary = memoize(
  ({ colors }: ConfigTables): Vocabulary => {
    const standard = new Map(COLORS.map(([constant, name]) => [constant, name]));
    const names = new Map(
      Object.entries(colors).map(([name, constant]) => [fuzzy(name), standard.get(constant)]),
    );
    return {
      kind: 'color',
      noun: 'colour',
      words: [...standard.values()].filter((name) => names.has(name)),
      match: (text) =>
        names.get(text) ??
        names.get(fuzzy(text)) ??
        (/^\d/.test(text) ? COLORS[atoi(text)]?.[1] : undefined),
    };
  },
);

export const attributeNames: (tables: ConfigTables) => Vocabulary = memoize(
  ({ attributes }: ConfigTables): Vocabulary => {
    const entries = Object.entries(attributes);
    const standard = new Map(entries.toReversed().map(([name, constant]) => [constant, name]));
    const names = new Map(entries.map(([name, constant]) => [name, standard.get(constant)]));
    const words = [...standard.values()].reverse();
    return { kind: 'value', noun: 'attribute', words, match: (text) => names.get(fuzzy(text)) };
  },
);

/** Where a colour or an attribute may stand. Returns whether the word is a colour. */
export function readStyle(word: Excerpt, reader: Reader): boolean | undefined {
  const { tables } = reader;
  if (reader.look(word, attributeNames(tables))) return false;
  return reader.expect(word, colorNames(tables)) === undefined ? undefined : true;
}

export function headingRule(tables: ConfigTables): ValueRule {
  const vocabulary = attributeNames(tables);
  if (tables.parser.dialect === '3.6') return { vocabulary };
  if (tables.parser.dialect === '3.4') {
    return { vocabulary: wordsWhere(isSame, 'attribute', ['bold', 'inverse', 'underline']) };
  }
  const read = (value: Excerpt, reader: Reader): void => {
    const [color, attribute] = value.cut('&');
    if (attribute) {
      reader.expect(color, colorNames(tables));
      reader.expect(attribute, vocabulary);
    } else {
      readStyle(color, reader);
    }
  };
  return { vocabulary, read, missing: 'allowed', negation: 'alone' };
}

/** Before 5.0 the attribute was given by a letter. */
export function petAttributeRule(attributes: Vocabulary): ValueRule {
  const names = ['bold', 'inverse', 'underline', 'blink', 'dim', 'italic', 'none'];
  const respelling = (text: string): string | undefined =>
    text.length === 1 ? names['biukdtn'.indexOf(text.toLowerCase())] : undefined;
  return { vocabulary: { ...attributes, respelling } };
}

/** The shade of a standard name; undefined for "no colour". */
export const shadeOf: (name: string) => Color | undefined = memoize((name: string) => {
  const shade = COLORS.find(([, each]) => each === name)?.[2];
  if (shade === undefined) return undefined;
  const part = (shift: number): number => ((shade >> shift) & 0xff) / 0xff;
  return { red: part(16), green: part(8), blue: part(0) };
});

/** The game's colour that is nearest to this one. */
export function nameOfShade({ red, green, blue }: Color): string {
  const gap = (name: string): number => {
    const shade = shadeOf(name);
    return shade ? Math.hypot(shade.red - red, shade.green - green, shade.blue - blue) : Infinity;
  };
  return COLORS.map(([, name]) => name).reduce((best, name) =>
    gap(name) < gap(best) ? name : best,
  );
}
