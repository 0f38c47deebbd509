import type { Analysis, Completion, Highlight, Hover, Swatch } from '../analysis';
import type { Character } from '../catalog/character';
import { DEFAULT_GAME, gameOf, PREVIOUS_GAME } from '../catalog/game';
import { gameOfConfigName } from '../file-kind';
import type { Finding } from '../finding';
import type { View } from '../hover/view';
import { once } from '../memoize';
import { byPosition, type Span, touches } from '../text';
import { isInPattern, readUpTo, wordCompletions } from './completion';
import { characterOf, choicesIn, scopeAt } from './hero';
import { statementAt } from './lines';
import type { Problem } from './problem';
import { type Reading, readAlone, readConfig } from './read';
import { tablesOf } from './tables';
import { nameOfShade, shadeOf } from './values/colors';
import { findingsOf } from './verdict';

const patterns = (): typeof import('./patterns') => require('./patterns');
const cards = (): typeof import('./hover') => require('./hover');

/** `game` is an id or `auto`. */
export function analyzeConfig(file: { text: string; path: string; game: string }): Analysis {
  const { text, path } = file;
  const chosen = file.game !== 'auto';
  const id = chosen ? file.game : gameOfConfigName(path);
  const game = gameOf(id ?? DEFAULT_GAME);
  const older = id ? undefined : gameOf(PREVIOUS_GAME);
  const reading = once(() => readConfig(text, game));
  const characterAt = (offset: number): Character | undefined => {
    const choices = choicesIn(reading(), scopeAt(reading(), offset));
    return choices.length > 0 ? characterOf(choices) : undefined;
  };
  const viewAt = (offset: number): View => ({ game, character: characterAt(offset) });
  const readings = (): Reading[] => (older ? [readConfig(text, older), reading()] : [reading()]);
  const versions = older ? `, checked against ${older.id} and ${game.id}` : '';
  return {
    status: { game, chosen, active: true, reason: `is a config file${versions}` },
    findings: once(() => allFindings(text, readings())),
    hover(offset) {
      const view = viewAt(offset);
      const { rules } = reading();
      return (
        wordHover(text, offset, view) ??
        (older && wordHover(text, offset, { ...view, game: older })) ??
        (rules.length > 0 ? patterns().patternHover(rules, offset, view) : undefined)
      );
    },
    completions: (offset) => completionsAt(text, offset, reading(), viewAt(offset)),
    characterAt,
    highlights: (within) => highlightsOf(reading(), within),
    swatches: once(() => swatchesOf(reading())),
    colorName: nameOfShade,
    sections: () => reading().sections,
  };
}

function allFindings(text: string, readings: readonly Reading[]): Finding[] {
  const judgements = readings.map((reading) => ({
    game: reading.game,
    problems: [...reading.problems, ...patternProblems(reading)],
  }));
  // A rule that the game has thrown out is not judged on its pattern.
  const rulesByGame = readings.map(({ game, rules }) => ({
    game,
    rules: rules.filter(({ effect }) => effect),
  }));
  const hasRules = rulesByGame.some(({ rules }) => rules.length > 0);
  const warnings = hasRules ? patterns().patternFindings(text, rulesByGame) : [];
  return findingsOf(judgements).concat(warnings).sort(byPosition);
}

function patternProblems({ game, rules }: Reading): Problem[] {
  if (rules.length === 0) return [];
  const { patternError } = patterns();
  return rules.flatMap((rule) => {
    const error = rule.effect ? patternError(rule, game) : undefined;
    return error ? { ...error, says: error.message, statement: rule.statement.start } : [];
  });
}

function wordHover(text: string, offset: number, view: View): Hover | undefined {
  const statement = statementAt(text, tablesOf(view.game.id).parser.dialect, offset);
  if (!statement || statement.flaw === 'long-line') return undefined;
  for (const slot of readAlone(text, view.game, statement).slots) {
    const card = touches(slot.word, offset) && cards().cardOfSlot(slot, view);
    if (card) return { start: slot.word.start, end: slot.word.end, card };
  }
  return undefined;
}

function completionsAt(text: string, offset: number, reading: Reading, view: View): Completion[] {
  const reader = readUpTo(text, offset, view.game);
  if (!reader) return [];
  if (isInPattern(reader)) {
    const rule = reading.rules.find(({ statement }) => touches(statement, offset));
    return rule ? patterns().patternCompletions(text, offset, rule, view) : [];
  }
  const { detailsOf } = cards();
  return wordCompletions(text, offset, reader, view.character ?? {}, (slot) =>
    detailsOf(slot, view),
  );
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
