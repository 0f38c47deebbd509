import { isEnglish, isKnown } from './lexicon';
import { isShuffled, looksLike, slipCost, soundOf } from './likeness';
import type { Run, Verdict } from './run';
import type { Token } from './tokens';
import type { Target } from './vocabulary';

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
  const mayChangeInitial = soundsRight || (right.length >= 8 && cost <= 1);
  if (word[0] !== right[0] && !mayChangeInitial) return undefined;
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
  const isOmission = word.length < right.length && cost < 1;
  if (!swap || differsInS || isOmission) return { cost, doubtful: isPlain };
  const isClose = looksLike(swap.written, swap.right) || right.length - swap.right.length >= 7;
  return capitalized && isClose ? { cost, doubtful: cost > 1 } : undefined;
}

/** "vorpalized", "Aesculapian". */
function isDerived(word: string, right: string): boolean {
  const ending = word.startsWith(right) ? word.slice(right.length) : '';
  const isSuffix = /^(?:ed|ing|ic|i[sz]ed?|ian|ly|less|like|esque|y)$/.test(ending);
  return isSuffix || word === right.replace(/e$/, 'ed').replace(/us$/, 'an');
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
