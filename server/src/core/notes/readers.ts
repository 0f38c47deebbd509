import { type Character, parseCode, parseDescription } from '../catalog/character';
import type { Game } from '../catalog/game';
import { LONGEST_WISH } from '../catalog/wish';
import { Mark } from '../names/marks';
import { scannerOf } from '../names/scanner';
import { type Slip, slipAt } from '../names/slip';
import { matchAt, type Span, textBefore } from '../text';
import { type NoteMention, noteMentionAt } from './mentions';
import { type Reader, Sites } from './sites';
import { type VariantName, variantAt } from './variant';

export const SLIPS: Reader<Slip> = { mark: Mark.suspect, read: slipAt };
export const MENTIONS: Reader<NoteMention> = { mark: Mark.name, read: noteMentionAt };
export const VARIANTS: Reader<VariantName> = { mark: Mark.variant, read: variantAt };

/** What is wished for on a `wish:` line. */
export const WISHES: Reader<Span> = {
  mark: Mark.wish,
  read(text, offset) {
    const label = matchAt(/wish[*_]{0,2}:[*_]{0,2}[ \t]{0,8}/iy, text, offset)?.[0];
    const before = (offset <= 40 ? '\n' : '') + textBefore(text, offset, 40);
    const listItem = /[\n\r][\s>]*(?:(?:[-*+]|\d+[.)])[ \t]+(?:\[[ xX]\] )?)?[*_]*$/;
    if (!label || !listItem.test(before)) return undefined;
    const start = offset + label.length;
    const [wish = ''] = text.slice(start, start + LONGEST_WISH).split(/[\r\n]/, 1);
    return { start, end: start + wish.trimEnd().length };
  },
};

export interface CharacterMention extends Span {
  readonly character: Character;
  /** Nobody writes this but about NetHack. */
  readonly isSign: boolean;
}

/** `Val-Dwa-Fem-Law`, or as servers' logs have it, `Val Dwa Fem Law`. */
export const CODES: Reader<CharacterMention> = {
  mark: Mark.role,
  read(text, start, game) {
    const shape = /[A-Za-z]{3}(?:(?:-[A-Za-z]{3}){1,3}|(?: [A-Z][a-z]{2}){3})(?!-?\w)/y;
    const code = matchAt(shape, text, start)?.[0] ?? '';
    const isSign = code.length > 'Val-Dwa'.length;
    const character = (isSign || /^[A-Z].*-[A-Z]/.test(code)) && parseCode(code, game);
    return character ? { start, end: start + code.length, character, isSign } : undefined;
  },
};

/** "lawful female dwarven Valkyrie". */
export const DESCRIPTIONS: Reader<CharacterMention> = {
  mark: Mark.alignment,
  read(text, start, game) {
    const found = parseDescription(text.slice(start), game);
    if (!found) return undefined;
    const end = start + found.length;
    // A dumplog gives it a line of its own, after the hero's name.
    const isSign =
      /(?:^|\n)\S{1,32}, $/.test(textBefore(text, start, 40)) &&
      matchAt(/[\r\n]|$/y, text, end) !== null;
    return { start, end, character: found.character, isSign };
  },
};

export function scanNotes(text: string, game: Game): Sites {
  const readers = [SLIPS, MENTIONS, VARIANTS, WISHES, CODES, DESCRIPTIONS];
  return new Sites(text, game, scannerOf(game), [Mark.nethack, ...readers.map(({ mark }) => mark)]);
}

/** The last character that the notes give in this range. */
export function characterIn(sites: Sites, range: Span): Character | undefined {
  const code = sites.last(CODES, range);
  const description = sites.last(DESCRIPTIONS, { start: code?.end ?? range.start, end: range.end });
  return (description ?? code)?.character;
}
