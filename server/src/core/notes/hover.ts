import type { Hover } from '../analysis';

import type { Card } from '../hover/card';
import { cardOf, characterCard, TOPIC_WORDS, topicCard, type View } from '../hover/cards';
import { once } from '../memoize';
import { type Span, textBefore, touches } from '../text';
import type { Notes } from './findings';
import { CODES, DESCRIPTIONS, MENTIONS } from './readers';

/** At the end of the text, as in "+2 rustproof " or "+7 long sword named ". */
const ENCHANTMENT =
  /(?<!\w)([+-]\d{1,2})[*_]* (?:(?:\w+proof|fixed|greased|blessed|(?:un)?cursed) )*(?:[a-z -]{1,24} named )?(?:the )?[*_]*$/i;

/** The card of the character code, name, description or general rule at this place. */
export function hoverInNotes(notes: Notes, offset: number, view: View): Hover | undefined {
  const here = { start: offset, end: offset };
  const [code] = notes.sites.read(CODES, here);
  if (code) return hoverOn(code, characterCard(code.character, view));
  const name = nameHover(notes, offset, view, false);
  if (name) return name;
  const [description] = notes.sites.read(DESCRIPTIONS, here);
  if (description) return hoverOn(description, characterCard(description.character, view));
  const from = Math.max(0, offset - 40);
  for (const match of notes.text.slice(from, offset + 40).matchAll(topicWords())) {
    const span = { start: from + match.index, end: from + match.index + match[0].length };
    if (!touches(span, offset)) continue;
    return hoverOn(span, topicCard((match[1] as string).toLowerCase(), view));
  }
  return undefined;
}

/** In a file that is about something else (`isForeign`), only a name that can be nothing else hovers. */
export function nameHover(
  { text, sites }: Notes,
  offset: number,
  view: View,
  isForeign: boolean,
): Hover | undefined {
  const [mention] = sites.read(MENTIONS, { start: offset, end: offset });
  if (!mention) return undefined;
  const { name, spelling, isNamed, isPlain, isElsewhere } = mention;
  if (isForeign && (spelling.form || isPlain || !isNamed || isElsewhere)) {
    return undefined;
  }
  const plus = ENCHANTMENT.exec(textBefore(text, mention.start, 60))?.[1];
  return hoverOn(mention, cardOf(name, plus ? { ...view, enchantment: Number(plus) } : view));
}

const topicWords = once(() => {
  const longestFirst = [...TOPIC_WORDS].sort((a, b) => b.length - a.length);
  return new RegExp(`\\b(${longestFirst.join('|')})s?\\b`, 'gi');
});

function hoverOn({ start, end }: Span, card: Card | undefined): Hover | undefined {
  return card && { start, end, card };
}
