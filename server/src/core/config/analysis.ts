import type { Analysis, Completion, Highlight, Status, Swatch } from '../analysis';
import type { Character } from '../catalog/character';
import { DEFAULT_GAME, gameOf } from '../catalog/game';
import { gameOfConfigName } from '../file-kind';
import type { Finding } from '../finding';
import { once } from '../memoize';
import { byPosition, type Span } from '../text';
import { readUpTo, wordCompletions } from './completion';
import { characterOf, choicesIn, scopeAt } from './hero';
import { type Reading, readConfig } from './read';
import { nameOfShade, shadeOf } from './values/colors';
import { findingsOf } from './verdict';

export { patternRulesOf } from './read';

/** The older of the two versions that `auto` checks against. */
const PREVIOUS_GAME = '3.6.7';

/** `game` is an id or `auto`. */
export function analyzeConfig(file: { text: string; path: string; game: string }): Analysis {
  const { text, path } = file;
  const chosen = file.game !== 'auto';
  const id = chosen ? file.game : gameOfConfigName(path);
  const game = gameOf(id ?? DEFAULT_GAME);
  const status: Status = { game, chosen, active: true, reason: 'is a config file' };
  const reading = once(() => readConfig(text, game));
  const readings = once((): Reading[] =>
    id ? [reading()] : [readConfig(text, gameOf(PREVIOUS_GAME)), reading()],
  );
  const characterAt = (offset: number): Character | undefined => {
    const choices = choicesIn(reading(), scopeAt(reading(), offset));
    return choices.length > 0 ? characterOf(choices) : undefined;
  };
  return {
    status,
    findings: once((): Finding[] => findingsOf(readings()).sort(byPosition)),
    hover: () => undefined,
    completions(offset: number): Completion[] {
      const reader = readUpTo(text, offset, game);
      return reader
        ? wordCompletions(text, offset, reader, characterAt(offset) ?? {}, () => ({}))
        : [];
    },
    characterAt,
    highlights: (within?: Span) => highlightsOf(reading(), within),
    swatches: once(() => swatchesOf(reading())),
    colorName: nameOfShade,
    sections: () => reading().sections,
  };
}

function highlightsOf({ slots }: Reading, within: Span = { start: 0, end: Infinity }): Highlight[] {
  return slots
    .filter(
      ({ vocabulary, meaning }) => vocabulary.kind === 'race' && meaning && meaning !== 'random',
    )
    .map(({ word: { start, end } }): Highlight => ({ start, end, kind: 'race' }))
    .filter(({ start, end }) => end > within.start && start < within.end)
    .sort(byPosition);
}

function swatchesOf({ slots }: Reading): Swatch[] {
  return slots
    .flatMap(({ word: { start, end }, vocabulary, meaning }) => {
      const color = vocabulary.kind === 'color' && meaning ? shadeOf(meaning) : undefined;
      return color ? { start, end, color } : [];
    })
    .sort(byPosition);
}
