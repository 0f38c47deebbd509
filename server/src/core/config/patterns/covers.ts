import { FIRST_PART, isGap, mayMatch, type Outline, type Part } from './outline';

/** The steps of work that proofs may still take. */
export interface Budget {
  left: number;
}

/**
 * True only if `wide` is proven to match every text that `narrow` matches: each shape of `narrow`
 * holds a stretch that fits a shape of `wide`, step by step.
 */
export function covers(wide: Outline, narrow: Outline, budget: Budget): boolean {
  return narrow.shapes.every(({ steps }) => {
    budget.left -= wide.shapes.length * (1 + (steps.length >> 4));
    if (budget.left < 0 || !mayMatch(wide, steps)) return false;
    return wide.shapes.some(
      (shape) =>
        steps.includes(shape.literal) &&
        (shape.literal === shape.steps ||
          isFoundIn(stepsOf(shape.steps, wide), stepsOf(steps, narrow), budget)),
    );
  });
}

type Step = string | Part;

function stepsOf(steps: string, { parts }: Outline): Step[] {
  return steps.split('').map((step) => parts[step.charCodeAt(0) - FIRST_PART] ?? step);
}

/** Follows every way through `sought` at once, so that nothing is tried twice. */
function isFoundIn(sought: readonly Step[], steps: readonly Step[], budget: Budget): boolean {
  let reached: number[] = [];
  const reach = (place: number): void => {
    // Places arrive in rising order, so one that is not past the last is there already.
    if (place <= (reached.at(-1) ?? -1)) return;
    reached.push(place);
    if (isMany(sought[place])) reach(place + 1);
  };
  reach(0);
  for (const step of steps) {
    if (reached.at(-1) === sought.length) return true;
    budget.left -= reached.length;
    if (budget.left < 0) return false;
    const before = reached;
    reached = [];
    reach(0);
    for (const place of before) {
      const wanted = sought[place] as Step;
      if (takesIn(wanted, step)) reach(isMany(wanted) ? place : place + 1);
    }
  }
  return reached.at(-1) === sought.length;
}

function isMany(step: Step | undefined): boolean {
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
  let at = 0;
  for (let index = 0; index < all.length; index++) if (all[index] === some[at]) at++;
  return at === some.length;
}
