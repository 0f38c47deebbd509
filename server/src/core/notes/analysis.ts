import type { Analysis, Highlight, Status } from '../analysis';
import { completeInNotes, invitesInNotes } from '../completion/notes';
import type { Finding } from '../finding';
import type { View } from '../hover/cards';
import { overlapsAny, type Span } from '../text';
import { findingsInNotes, type Notes } from './findings';
import { hoverInNotes, nameHover } from './hover';
import { CODES, characterIn, MENTIONS, SLIPS } from './readers';

/** `report` turns each rule's findings into the list that the user sees. */
export function analyzeNotes(
  notes: Notes,
  status: Status,
  report: (sources: Iterable<Finding>[]) => Finding[],
): Analysis {
  const { text, sites, game } = notes;
  const { active } = status;
  const characterAt: Analysis['characterAt'] = (end) => characterIn(sites, { start: 0, end });
  const viewAt = (offset: number): View => ({ game, character: characterAt(offset) });
  return {
    status,
    characterAt,
    findings: (typingAt) => report(active ? findingsInNotes(notes, typingAt) : []),
    hover: (offset) =>
      active
        ? hoverInNotes(notes, offset, viewAt(offset))
        : nameHover(notes, offset, { game }, true),
    completions: (offset) => completeInNotes(text, offset, viewAt(offset)),
    invitesCompletion: (offset) => active && invitesInNotes(text, offset, game),
    highlights: (within) => (active ? highlightsOf(notes, within) : []),
    references: (offset) => (active ? referencesOf(notes, offset) : []),
  };
}

function highlightsOf({ sites }: Notes, within: Span | undefined): Highlight[] {
  const highlights: Highlight[] = [];
  for (const { start, end } of sites.read(CODES, within)) {
    highlights.push({ start, end, kind: 'character' });
  }
  for (const { start, end, spelling } of sites.read(MENTIONS, within)) {
    highlights.push({ start, end, kind: spelling.form === 'race' ? 'race' : 'artifact' });
  }
  // A right word inside a slip is left plain, so that colour always means a right name.
  const slips = [...sites.read(SLIPS, within)];
  return outermost(highlights).filter((highlight) => !overlapsAny(slips, highlight));
}

function referencesOf({ sites }: Notes, offset: number): Span[] {
  const named = (within?: Span): (Span & { name: string })[] => [
    ...sites.read(SLIPS, within),
    ...sites.read(MENTIONS, within),
  ];
  const [here] = named({ start: offset, end: offset });
  const same = here ? named().filter(({ name }) => name === here.name) : [];
  return outermost(same).map(({ start, end }) => ({ start, end }));
}

/** In order, without those that start inside another. */
function outermost<Item extends Span>(spans: Item[]): Item[] {
  let done = 0;
  return spans
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => {
      if (start < done) return false;
      done = end;
      return true;
    });
}
