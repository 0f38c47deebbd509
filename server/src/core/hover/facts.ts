import type { Note } from '../../../../data/descriptions/note';
import { GAMES, type Game, gameOf } from '../catalog/game';
import { rulesOf } from '../catalog/rules';
import { groupBy } from '../group-by';
import type { Inline, Line } from './card';

/** A few words of a card. The versions are compared fact by fact. */
export interface Fact extends Omit<Note, 'in'> {
  /** It follows from a general rule or from another fact, so its changes are told there. */
  readonly derived?: boolean;
}

/**
 * A line for each label, in order of first use. In vanilla, a fact that another version lacks is
 * marked, and what only other versions have follows on a last line. A fact without a label
 * is compared but not shown.
 */
export function factLines(game: Game, factsIn: (game: Game) => readonly Fact[]): Line[] {
  const facts = factsIn(game);
  const others = otherVersions(game).map((other) => ({ id: other.id, facts: factsIn(other) }));
  const marked = (fact: Fact): string => {
    const lacking = others.filter((other) => !other.facts.some((each) => takesPlace(each, fact)));
    if (fact.derived || lacking.length === 0) return fact.text;
    const mark =
      lacking.length === others.length
        ? `${game.id} only`
        : `not in ${lacking.map(idOf).join(', ')}`;
    return `${fact.text} (${mark})`;
  };
  const own = [...groupBy(facts, (fact) => fact.label)].filter(([label]) => label);

  const foreign = others
    .flatMap((other) => other.facts)
    .filter((fact) => !fact.derived && !facts.some((each) => isSame(each, fact)))
    .filter((fact, index, all) => all.findIndex((each) => isSame(each, fact)) === index);
  const holders = (fact: Fact): string =>
    others
      .filter((other) => other.facts.some((each) => isSame(each, fact)))
      .map(idOf)
      .join(', ');
  const differences = [...groupBy(foreign, holders)].flatMap(([ids, group]) =>
    labelled(`In ${ids}`, `${group.map(asElsewhere).join('; ')}. `),
  );
  return [...own.map(([label, group]) => labelled(label, joined(group.map(marked)))), differences];
}

/** The notes that hold in the game. They are written for vanilla, so none holds in a variant. */
export function notesIn(game: Game, notes: readonly Note[] = []): readonly Note[] {
  return rulesOf(game) ? notes.filter((note) => note.in?.includes(game.id) ?? true) : [];
}

export function labelled(label: string, text: string): Inline[] {
  return [{ strong: `${label}:` }, ` ${text}`];
}

function asElsewhere({ label, text, elsewhere }: Fact): string {
  const lower = label.toLowerCase();
  if (elsewhere) return elsewhere;
  if (/^(?:carried|wielded|worn|applied|invoked)$/.test(lower)) return `${text} when ${lower}`;
  return lower === 'from' ? `from ${text}` : `${lower}: ${text}`;
}

function otherVersions(game: Game): Game[] {
  const others = GAMES.filter((each) => game.vanilla && each.vanilla && each.id !== game.id);
  return others.map((each) => gameOf(each.id));
}

function isSame(a: Fact, b: Fact): boolean {
  return a.label === b.label && a.text === b.text;
}

function takesPlace(a: Fact, b: Fact): boolean {
  return isSame(a, b) || (a.key !== undefined && a.key === b.key);
}

function idOf({ id }: { id: string }): string {
  return id;
}

function joined(texts: readonly string[]): string {
  return texts.join(texts.some((text) => /[,;] /.test(text)) ? '; ' : ', ');
}
