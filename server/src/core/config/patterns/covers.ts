import { FIRST_PART, isGap, type Outline, type Part, type Shape } from './outline';
import { anyCharacter } from './tree';

/** The steps of work that proofs may still take. */
export interface Budget {
  left: number;
}

/**
 * True only if `wide` is proven to match every text that `narrow` matches: each shape of `narrow`
 * holds a stretch that fits a shape of `wide`, step by step.
 */
export function covers(wide: Outline, narrow: Outline, budget: Budget): boolean {
  for (const shape of narrow.shapes) {
    if (!coversShape(wide, shape, narrow.parts, budget)) return false;
  }
  return true;
}

function coversShape(wide: Outline, shape: Shape, parts: Parts, budget: Budget): boolean {
  for (const sought of wide.shapes) {
    if (--budget.left < 0) return false;
    if (sought.pairs & ~shape.pairs || !shape.steps.includes(sought.literal)) continue;
    if (sought.literal === sought.steps) return true;
    if (isFoundIn(sought.steps, wide.parts, shape.steps, parts, budget)) return true;
  }
  return false;
}

type Parts = Outline['parts'];
type Step = string | Part;

function stepAt(steps: string, parts: Parts, index: number): Step {
  const code = steps.charCodeAt(index);
  return code >= FIRST_PART ? (parts[code - FIRST_PART] as Part) : steps.charAt(index);
}

/** Follows every way through `sought` at once, so that nothing is tried twice. */
function isFoundIn(
  sought: string,
  soughtParts: Parts,
  steps: string,
  parts: Parts,
  budget: Budget,
): boolean {
  let reached: number[] = [];
  let furthest = -1;
  const reach = (place: number): void => {
    // Places arrive in rising order, so one that is not past the furthest is there already.
    if (place <= furthest) return;
    furthest = place;
    reached.push(place);
    if (place < sought.length && isMany(stepAt(sought, soughtParts, place))) reach(place + 1);
  };
  reach(0);
  for (let index = 0; index < steps.length && furthest < sought.length; index++) {
    budget.left -= reached.length;
    if (budget.left < 0) return false;
    const step = stepAt(steps, parts, index);
    const before = reached;
    reached = [];
    furthest = -1;
    reach(0);
    for (const place of before) {
      const wanted = stepAt(sought, soughtParts, place);
      if (takesIn(wanted, step)) reach(isMany(wanted) ? place : place + 1);
    }
  }
  return furthest === sought.length;
}

function isMany(step: Step): boolean {
  return typeof step === 'object' && step.type === 'many';
}

function takesIn(wide: Step, narrow: Step): boolean {
  if (typeof wide === 'string') return wide === narrow;
  if (isGap(wide)) return true;
  if (typeof narrow === 'string') return wide.type !== 'opaque' && wide.members.includes(narrow);
  if (wide.type === 'opaque') return narrow.type === 'opaque' && narrow.source === wide.source;
  if (narrow.type === 'opaque' || (narrow.type === 'many' && wide.type === 'one')) return false;
  return wide.members === narrow.members || isSubset(narrow.members, wide.members);
}

function isSubset(some: string, all: string): boolean {
  if (some.length > all.length) return false;
  if (all === anyCharacter()) return true;
  for (const member of some) if (!all.includes(member)) return false;
  return true;
}
