import { judgeInOrder } from './judge-frame';
import { judgeWord } from './judge-word';
import { isDistinctive, isKnown, isTerm } from './lexicon';
import { slipCost } from './likeness';
import type { Run, Verdict } from './run';
import { isLoose, type Target, type Vocabulary } from './vocabulary';

/** Whether the run is a slip for the target's whole name. Right spellings are the caller's to spare. */
export function judgeName(run: Run, target: Target, vocabulary: Vocabulary): Verdict | undefined {
  const { main, tokens } = run;
  if (main.length === 1) return judgeWord(run, target.joined, target);
  const verdict =
    main.length === target.words.length
      ? (judgeInOrder(run, target, vocabulary) ??
        judgeSwapped(run, target) ??
        judgeRespaced(run, target))
      : (judgeRespaced(run, target) ?? judgeShortened(run, target));
  return verdict && !isTerm(tokens.map(({ word }) => word)) ? verdict : undefined;
}

function judgeSwapped(run: Run, target: Target): Verdict | undefined {
  if (target.obscure || !run.main.every(({ capitalized }) => capitalized)) return undefined;
  const words = run.main.map(({ word }) => word);
  const isSwap =
    run.links.join() === target.links.join() &&
    words.join() !== target.words.join() &&
    words.toSorted().join() === target.words.toSorted().join();
  return isSwap ? { cost: 2, doubtful: true } : undefined;
}

/** The name's letters with blanks in other places: "Magic Bane", "Masterkey of Thievery". */
function judgeRespaced(run: Run, target: Target): Verdict | undefined {
  if (target.obscure || target.form === 'race') return undefined;
  const cost = slipCost(run.joined, target.joined);
  if (cost === Infinity) return undefined;
  const words = run.tokens.map(({ word }) => word);
  const costOf = (part: readonly string[]): number => slipCost(part.join(''), target.joined);
  // A word at the edge that brings the run no nearer is not part of the name.
  if (cost >= Math.min(costOf(words.slice(1)), costOf(words.slice(0, -1)))) return undefined;
  const hasLinks = run.links.some((link) => link !== '' && link !== 's');
  if (hasLinks && isLoose(target)) return undefined;
  const isAllKnown = run.main.every(({ word }) => isKnown(word));
  const isPlain = isAllKnown && !run.main.some(({ word }) => isDistinctive(word));
  // Real words, as many as the name has, were judged one by one.
  const isInStep = run.main.length === target.words.length;
  if (isAllKnown && isInStep) return undefined;
  if ((cost > 1 && (isAllKnown || isInStep)) || (isPlain && !run.named)) return undefined;
  return { cost: cost + 0.5, doubtful: isPlain && cost > 0 };
}

/** A word left out of the middle of a long name: "Platinum Express Card". */
function judgeShortened(run: Run, { words, obscure }: Target): Verdict | undefined {
  const { main } = run;
  if (obscure || main.length < 3 || main.length !== words.length - 1 || !run.named)
    return undefined;
  const written = main.map(({ word }) => word).join();
  const isShortened = words.some(
    (_, index) => index > 0 && index < main.length && words.toSpliced(index, 1).join() === written,
  );
  return isShortened ? { cost: 3, doubtful: false } : undefined;
}
