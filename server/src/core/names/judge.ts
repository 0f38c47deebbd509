import { SHARED_WORDS } from '../../../../data/name-usage';
import { distance } from './distance';
import { isDistinctive, isEnglish, isKnown, isTerm } from './lexicon';
import { isShuffled, looksLike, slipCost, soundOf } from './likeness';
import type { Token } from './tokens';
import { isUnmistakable, splitLinks, type Target, type Vocabulary } from './vocabulary';
import { SMALL_WORDS, wordsOf } from './words';

/** Some neighbouring words, starting and ending with a main word. */
export interface Run {
  readonly tokens: readonly Token[];
  readonly main: readonly Token[];
  /** The small words before each of `main`. */
  readonly links: readonly string[];
  /** Its capitals show that it is meant as a name. */
  readonly named: boolean;
}

export interface Verdict {
  /** About the number of typos. */
  readonly cost: number;
  /** The words could be meant as they stand, so the fix needs a look. */
  readonly doubtful: boolean;
}

export function runOf(tokens: readonly Token[], startsSentence: () => boolean): Run {
  const main = tokens.filter(({ word }) => !SMALL_WORDS.has(word));
  const named = main.some(
    ({ capitalized }, index) => capitalized && (index > 0 || !startsSentence()),
  );
  return { tokens, main, links: splitLinks(tokens.map(({ word }) => word)).links, named };
}

/** Whether the run is a slip for the target's whole name. Right spellings are the caller's to spare. */
export function judgeName(run: Run, target: Target, vocabulary: Vocabulary): Verdict | undefined {
  const { main, tokens } = run;
  if (main.length === 1) return judgeWord(run, target.joined, target);
  const verdict =
    main.length === target.words.length
      ? (judgeInOrder(run, target, vocabulary) ?? judgeSwapped(run, target))
      : (judgeRespaced(run, target) ?? judgeShortened(run, target));
  return verdict && !isTerm(tokens.map(({ word }) => word)) ? verdict : undefined;
}

/** Whether one word is a slip for `right`, which is the target as one word, or a word of it. */
export function judgeWord(run: Run, right: string, target: Target): Verdict | undefined {
  const { word, capitalized } = run.main[0] as Token;
  if (word === right) {
    const isJoined = target.words.length > 1 && right === target.joined;
    if (!isJoined) return undefined;
    return isEnglish(word) && !run.named ? undefined : { cost: 0.5, doubtful: isEnglish(word) };
  }
  const cost = slipCost(word, right);
  if (cost === Infinity || word.length < 4 || /\d/.test(word) || isKnown(word)) return undefined;
  if (isDerived(word, right)) return undefined;
  const soundsRight = soundOf(word) === soundOf(right);
  const isShort = right.length < 8;
  if (isShort && word[0] !== right[0] && !soundsRight) return undefined;
  if (target.form === 'race') {
    // A short word with a capital in mid-sentence is likelier somebody's name: "Elden Ring".
    const mayBeOther = right.length < 5 || (run.named && word.length <= 5);
    const isClear = isShuffled(word, right) || (cost <= 1 && (soundsRight || !mayBeOther));
    return isClear ? { cost, doubtful: word.length < 5 } : undefined;
  }
  // A typo in "sting" or "cleaver" is more likely about the ordinary word, or about another.
  const isPlain = isEnglish(right) && right === target.joined && target.words.length === 1;
  if (isPlain && (!capitalized || cost > 1 || target.obscure)) return undefined;
  if (target.obscure && (!capitalized || cost > 1)) return undefined;
  const swap = swappedHalf(word, right);
  const differsInS = word.replaceAll('s', '') === right.replaceAll('s', '');
  if (!swap || differsInS) return { cost, doubtful: isPlain };
  const isClose = looksLike(swap.written, swap.right) || right.length - swap.right.length >= 7;
  return capitalized && isClose ? { cost, doubtful: cost > 1 } : undefined;
}

/** "vorpalized", "Aesculapian". */
function isDerived(word: string, right: string): boolean {
  const ending = word.startsWith(right) ? word.slice(right.length) : '';
  const isSuffix = /^(?:e?d|ing|ic|i[sz]ed?|ian|ly|less|like|esque|y)$/.test(ending);
  return isSuffix || word === right.replace(/us$/, 'an');
}

/** Where the word is a compound with one half of the name ("dragonbone"), the halves that differ. */
function swappedHalf(word: string, right: string): { written: string; right: string } | undefined {
  for (let cut = 3; cut <= word.length - 4; cut++) {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)];
    const [keepsHead, keepsTail] = [right.startsWith(head), right.endsWith(tail)];
    if (!(keepsHead || keepsTail) || !isEnglish(head) || !isEnglish(tail)) continue;
    return keepsHead
      ? { written: tail, right: right.slice(cut) }
      : { written: head, right: right.slice(0, -tail.length) };
  }
  return undefined;
}

type Fit = 'same' | 'typo' | 'alike' | 'wrong';

/** How a word stands to the word of a name whose place it takes. */
export function fitOf(written: string, right: string): Fit {
  if (written === right) return 'same';
  const isNear = slipCost(written, right, right.length >= 5 ? 1 : 0) < Infinity;
  if (isNear && !isKnown(written)) return /\d/.test(written) ? 'wrong' : 'typo';
  return looksLike(written, right) ? 'alike' : 'wrong';
}

function judgeInOrder(run: Run, target: Target, vocabulary: Vocabulary): Verdict | undefined {
  const { main, named } = run;
  const fits = main.map(({ word }, index) => fitOf(word, target.words[index] as string));
  const count = (fit: Fit): number => fits.filter((each) => each === fit).length;
  const kept = target.words.filter((_, index) => fits[index] === 'same' || fits[index] === 'typo');
  const others = count('alike') + count('wrong');
  const linkCost = costOfLinks(run, target);
  if (others > 1 || linkCost === Infinity) return undefined;
  const cost = count('typo') + linkCost + 2 * count('alike') + 3 * count('wrong');
  if (cost === 0) return undefined;
  if (target.obscure) {
    return named && cost === count('typo') && cost === 1 ? { cost, doubtful: true } : undefined;
  }
  const isTelling = kept.some(isDistinctive);
  if (others === 0) {
    const isClear = isTelling || named || (count('typo') > 0 && linkCost === 0);
    return isClear ? { cost, doubtful: false } : undefined;
  }
  const place = fits.findIndex((fit) => fit === 'alike' || fit === 'wrong');
  const other = main[place] as Token;
  const isTitled = main.every(({ capitalized }) => capitalized);
  const keepsFrame = linkCost === 0 || run.links.some(Boolean);
  const isMeant =
    fits[place] === 'alike'
      ? (isTitled && keepsFrame) ||
        (linkCost === 0 && isShuffled(other.word, target.words[place] as string)) ||
        kept.some((word) => isDistinctive(word) && !SHARED_WORDS.includes(word) && !isLoose(target))
      : other.capitalized &&
        keepsFrame &&
        (kept.some((word) => isUnmistakable(word, target)) || (isTitled && kept.length >= 2)) &&
        mayReplace(other.word, place, target, vocabulary);
  return isMeant ? { cost, doubtful: true } : undefined;
}

/** A name without small words has no frame: any word may follow its first in a sentence. */
function isLoose({ links }: Target): boolean {
  return links.every((link) => link === '');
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
  const base = game.artifacts.find(({ name }) => name.endsWith(target.name))?.baseItem;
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
        : (isTypo && (isTitled || !isEnglish(bare))) || (bare === '' && isTitled);
    cost += isSlip ? 1 : Infinity;
  }
  return cost;
}

function withoutArticles(link: string): string {
  return link.replace(/\b(?:an?|the|teh|hte|th|te)\b/g, '').trim();
}

function judgeSwapped({ main, links }: Run, target: Target): Verdict | undefined {
  const words = main.map(({ word }) => word);
  const isSwap =
    !target.obscure &&
    main.every(({ capitalized }) => capitalized) &&
    links.join() === target.links.join() &&
    words.join() !== target.words.join() &&
    words.toSorted().join() === target.words.toSorted().join();
  return isSwap ? { cost: 2, doubtful: true } : undefined;
}

/** The name's letters with blanks in other places: "Magic Bane", "Masterkey of Thievery". */
function judgeRespaced(run: Run, target: Target): Verdict | undefined {
  if (target.obscure || target.form === 'race') return undefined;
  const words = run.tokens.map(({ word }) => word);
  const costOf = (part: readonly string[]): number => slipCost(part.join(''), target.joined);
  const cost = costOf(words);
  // A word at the edge that brings the run no nearer is not part of the name.
  if (cost >= Math.min(costOf(words.slice(1)), costOf(words.slice(0, -1)))) return undefined;
  const hasLinks = run.links.some((link) => link !== '' && link !== 's');
  if (hasLinks && isLoose(target)) return undefined;
  const isPlain = run.main.every(({ word }) => isKnown(word) && !isDistinctive(word));
  if (isPlain && (!run.named || cost > 1)) return undefined;
  return { cost: cost + 0.5, doubtful: isPlain && cost > 0 };
}

/** A word left out of the middle of a long name: "Platinum Express Card". */
function judgeShortened({ main, named }: Run, { words, obscure }: Target): Verdict | undefined {
  if (obscure || !named || main.length < 3 || main.length !== words.length - 1) return undefined;
  const written = main.map(({ word }) => word).join();
  const isShortened = words.some(
    (_, index) => index > 0 && index < main.length && words.toSpliced(index, 1).join() === written,
  );
  return isShortened ? { cost: 3, doubtful: false } : undefined;
}
