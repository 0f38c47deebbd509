import { ITEM_NOTES } from '../../../../data/descriptions/artifacts';
import { TOPICS } from '../../../../data/descriptions/topics';
import { type Entry, entryOf, type UniqueEntry } from '../catalog/entry';
import type { Game } from '../catalog/game';
import { entryInAnyGame } from '../catalog/other-games';
import { rulesOf } from '../catalog/rules';
import { artifactLines, shortKind, shortVerdict } from './artifact-card';
import type { Card, Line } from './card';
import { factLines, notesIn } from './facts';
import { alsoIn, dotted, wikiLink } from './frame';
import { raceLines, raceSummary } from './race-card';
import type { View } from './view';

export { characterCard } from './character-card';
export type { View } from './view';

/** The card of a name or nickname. Where the view's game lacks it, another game's, saying so. */
export function cardOf(name: string, view: View): Card | undefined {
  const entry = entryOf(name, view.game);
  if (entry) return [{ lines: linesOf(entry, view) }];
  const other = entryInAnyGame(name);
  if (!other) return undefined;
  const notice = `Not in ${view.game.title}. In ${other.game.title}:`;
  const lines = linesOf(other.entry, { ...view, game: other.game, character: undefined });
  return [{ lines: [notice, ...lines] }];
}

/** The few words beside a completion. */
export function summaryOf(name: string, view: View): string {
  const entry = entryOf(name, view.game);
  if (!entry) return `not in ${view.game.title}`;
  if (entry.kind === 'unique') return 'unique item';
  if (entry.kind === 'race') return raceSummary(entry, view);
  return shortVerdict(entry, view) ?? shortKind(entry);
}

/** The lower-case phrases of notes that have a `topicCard`. */
export const TOPIC_WORDS: readonly string[] = TOPICS.flatMap((topic) => topic.words);

/** A general rule, by one of its phrases or its title. The rules of variants are not known. */
export function topicCard(words: string, { game }: View): Card | undefined {
  const phrase = words.trim().replace(/\s+/g, ' ').toLowerCase();
  const topic = TOPICS.find(
    (each) => each.words.includes(phrase) || each.title.toLowerCase() === phrase,
  );
  if (!topic || !rulesOf(game)) return undefined;
  const title = dotted({ strong: topic.title }, game.title, wikiLink(topic.wikiPage));
  const facts = factLines(game, (version) => notesIn(version, topic.notes));
  return [{ lines: [title, topic.summary, ...facts] }];
}

function linesOf(entry: Entry, view: View): Line[] {
  if (entry.kind === 'artifact') return artifactLines(entry, view);
  return entry.kind === 'race' ? raceLines(entry, view) : uniqueLines(entry, view.game);
}

function uniqueLines({ name, appearance, cost }: UniqueEntry, game: Game): Line[] {
  const looks = appearance === name ? '' : ` ("${appearance}")`;
  return [
    dotted({ strong: name }, `unique item${looks}, not an artifact`, game.title),
    ...factLines(game, (version) => notesIn(version, ITEM_NOTES[name])),
    rulesOf(game)
      ? 'Indestructible, can be named, and leaves the odds of gifts and wishes alone.'
      : '',
    dotted(`Base cost ${cost}`, alsoIn(name, game), wikiLink(name)),
  ];
}
