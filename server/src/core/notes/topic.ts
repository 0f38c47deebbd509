import { OWN_NAMES } from '../../../../data/name-usage';
import { segmentsOf } from '../file-kind';
import { isVanillaName } from '../names/lexicon';
import { Mark } from '../names/marks';
import { isCapitalized } from '../names/words';
import type { Span } from '../text';
import { CODES, DESCRIPTIONS, MENTIONS, SLIPS, VARIANTS } from './readers';
import type { Sites } from './sites';
import { variantOfSegment } from './variant';

/** What shows that the notes are about NetHack, as a short phrase; undefined if nothing does. */
export function signOfNetHack(text: string, path: string, sites: Sites): string | undefined {
  const isSign = (segment: string): boolean =>
    /nethack|dumplog/i.test(segment) || variantOfSegment(segment) !== undefined;
  const [name = '', folder = ''] = segmentsOf(path);
  if (isSign(name)) return 'its name says so';
  if (isSign(folder)) return 'its folder says so';
  if (sites.offsets(Mark.nethack).length > 0) return 'mentions NetHack';
  const signs = signsIn(text, sites);
  const quoted = signs.map(({ start, end }) => `"${text.slice(start, end).replace(/\s+/g, ' ')}"`);
  return signs.length > 0 ? `mentions ${quoted.join(' and ')}` : undefined;
}

/** One strong sign, two weak ones, or none. */
function signsIn(text: string, sites: Sites): Span[] {
  for (const variant of sites.read(VARIANTS)) return [variant];
  for (const reader of [CODES, DESCRIPTIONS]) {
    for (const character of sites.read(reader)) if (character.isSign) return [character];
  }
  const weak = new Map<string, Span>();
  for (const mention of sites.read(MENTIONS)) {
    const { name, spelling, isNamed, isPlain } = mention;
    if (spelling.form || (isPlain && !isNamed)) continue;
    if (OWN_NAMES.includes(name)) return [mention];
    const isEverydayWord = isPlain && !name.includes(' ');
    if (!isNamed || isEverydayWord || !isVanillaName(name)) continue;
    if (weak.set(name, mention).size === 2) return [...weak.values()];
  }
  for (const slip of sites.read(SLIPS)) {
    const isName = slip.meant === slip.name || isCapitalized(text.charAt(slip.start));
    if (!slip.plain && isName && OWN_NAMES.includes(slip.meant)) return [slip];
  }
  return [];
}
