import { parseCharacter } from '../catalog/character';
import { entryOf } from '../catalog/entry';
import { bareName, type Game } from '../catalog/game';
import { suggestNames } from '../names/find';
import { mentionAt } from '../names/mention';
import type { Card } from './card';
import { cardOf, characterCard, topicCard, type View } from './cards';

/** The card for whatever would hover in notes, a rule's title, or any part of a character. */
export function lookUp(text: string, view: View): Card | undefined {
  const typed = text.trim();
  return cardFor(typed, view) ?? cardFor(typed.replace(/['’]?s$/i, ''), view);
}

/** What someone who typed this may want, the likeliest first. `lookUp` knows each. */
export function namesMeantBy(text: string, view: View): string[] {
  const typed = text.trim();
  if (!typed) return [];
  const exact =
    entryOf(nameIn(typed, view.game), view.game)?.name ?? (lookUp(typed, view) && typed);
  return exact ? [exact] : suggestNames(typed, view.game);
}

function cardFor(text: string, view: View): Card | undefined {
  if (entryOf(text, view.game)) return cardOf(text, view);
  const character = parseCharacter(text, view.game);
  if (character) return characterCard(character, view);
  return topicCard(text, view) ?? cardOf(nameIn(text, view.game), view);
}

/** The name that the whole text mentions, or else the text. */
function nameIn(text: string, game: Game): string {
  const bare = bareName(text);
  const mention = mentionAt(bare, 0, game);
  return mention?.end === bare.length ? mention.name : text;
}
