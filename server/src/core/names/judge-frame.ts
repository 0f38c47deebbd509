import { KINDRED_WORDS } from '../../../../data/name-usage';
import { entryOf } from '../catalog/entry';
import { distance } from './distance';
import { isDistinctive, isEnglish, isKnown } from './lexicon';
import { isShuffled, looksLike, slipCost } from './likeness';
import type { Run, Verdict } from './run';
import type { Token } from './tokens';
import { isLoose, isUnmistakable, type Target, type Vocabulary } from './vocabulary';
import { wordsOf } from './words';

/** Judges a run with as many main words as the name, each against the one in its place. */
export function judgeInOrder(
  run: Run,
  target: Target,
  vocabulary: Vocabulary,
): Verdict | undefined {
  const { main } = run;
  // Most runs fail here, before the costlier question of what their other words look like.
  const isOther = ({ word }: Token, index: number): boolean =>
    !isKept(word, target.words[index] as string);
  if (main.findIndex(isOther) !== main.findLastIndex(isOther)) return undefined;
  const fits = main.map(({ word }, index) => fitOf(word, target.words[index] as string));
  const count = (fit: Fit): number => fits.filter((each) => each === fit).length;
  const kept = target.words.filter((_, index) => fits[index] === 'same' || fits[index] === 'typo');
  const others = count('alike') + count('wrong');
  const linkCost = costOfLinks(run, target);
  const isRace = target.form === 'race';
  if (others > (isRace || count('typo') + linkCost > 1 ? 0 : 1)) return undefined;
  if (linkCost === Infinity) return undefined;
  const cost = count('typo') + linkCost + 2 * count('alike') + 3 * count('wrong');
  if (cost === 0) return undefined;
  if (target.obscure) {
    return run.named && cost === count('typo') && cost === 1 ? { cost, doubtful: true } : undefined;
  }
  const isTelling = kept.some(isDistinctive);
  if (others === 0) {
    const isClear = isTelling || run.named || (count('typo') > 0 && linkCost === 0);
    // "the Amulet on Yendor" may mean what it says.
    const doubtful =
      linkCost > 0 &&
      run.links.map(withoutArticles).some((link) => link !== 'of' && isEnglish(link));
    return isClear ? { cost, doubtful } : undefined;
  }
  const place = fits.findIndex((fit) => fit === 'alike' || fit === 'wrong');
  const [other, right] = [main[place] as Token, target.words[place] as string];
  const isTitled = main.every(({ capitalized }) => capitalized);
  const keepsFrame = linkCost === 0 || run.links.some(Boolean);
  const isUnmistaken = kept.some((word) => isUnmistakable(word, target));

  const looksMeant = (): boolean =>
    (isTitled && keepsFrame) ||
    (linkCost === 0 && isShuffled(other.word, right)) ||
    (isUnmistaken && !isLoose(target));
  const isKin = (): boolean =>
    isTitled && isTelling && count('typo') + linkCost === 0 && areKindred(other.word, right);
  const restLeavesNoDoubt = (): boolean =>
    other.capitalized &&
    keepsFrame &&
    (isUnmistaken || (isTitled && linkCost === 0 && kept.length >= 2)) &&
    mayReplace(other.word, place, target, vocabulary);

  const isMeant = fits[place] === 'alike' ? looksMeant() : isKin() || restLeavesNoDoubt();
  return isMeant ? { cost, doubtful: true } : undefined;
}

export function areKindred(written: string, right: string): boolean {
  return KINDRED_WORDS.some((words) => words.includes(right) && words.includes(written));
}

type Fit = 'same' | 'typo' | 'alike' | 'wrong';

/** How a word stands to the word of a name whose place it takes. */
export function fitOf(written: string, right: string): Fit {
  if (written === right) return 'same';
  if (isKept(written, right)) return /\d/.test(written) ? 'wrong' : 'typo';
  return looksLike(written, right) ? 'alike' : 'wrong';
}

/** The word is the right one, or no word at all and near it. */
function isKept(written: string, right: string): boolean {
  if (written === right) return true;
  return slipCost(written, right, right.length >= 5 ? 1 : 0) < Infinity && !isKnown(written);
}

/**
 * At a name's edge, a wrong word is usually just the sentence going on ("the Temple of Ahriman"),
 * unless it is the word after "of" or names the kind of thing ("Vorpal Sword").
 */
export function mayReplace(
  word: string,
  place: number,
  target: Target,
  vocabulary: Vocabulary,
): boolean {
  if (target.links[place]?.startsWith('of') || (place > 0 && place < target.words.length - 1))
    return true;
  const { game } = vocabulary;
  const entry = entryOf(target.name, game);
  const base = entry?.kind === 'artifact' && entry.baseItem;
  const kinds = base ? wordsOf(`${base} ${game.items[base]?.appearance ?? ''}`) : [];
  const headsAnother = vocabulary
    .targetsWith(word)
    .some(({ words, links }) => words[0] === word && links[1]);
  return kinds.includes(word) || (place === 0 && !isLoose(target) && headsAnother);
}

/** Infinity where the small words make it another phrase: "the Amulet from Yendor". */
function costOfLinks({ links, main }: Run, target: Target): number {
  const isTitled = main.every(({ capitalized }) => capitalized);
  let cost = 0;
  for (const [index, written] of links.entries()) {
    const right = target.links[index] as string;
    if (written === right) continue;
    const [bare, rightBare] = [withoutArticles(written), withoutArticles(right)];
    const isTypo = bare !== '' && distance(bare, rightBare, 1) === 1 && rightBare !== '';
    const isSlip =
      bare === rightBare
        ? right !== '' || isTitled
        : (isTypo && (isTitled || !isEnglish(bare))) ||
          (isTitled && (bare === '' || (rightBare !== '' && main.length >= 3)));
    cost += isSlip ? 1 : Infinity;
  }
  return cost;
}

function withoutArticles(link: string): string {
  return link.replace(/\b(?:an?|the|teh|hte|th|te)\b/g, '').trim();
}
