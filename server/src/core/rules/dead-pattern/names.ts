import { dialectOf } from '../../config/patterns/dialect';
import { spanIn } from '../../config/patterns/literals';
import { matcherOf } from '../../config/patterns/matcher';
import { isPlayersLabel, type NameInPattern, namesIn } from '../../config/patterns/names';
import { identifiedTexts } from '../../config/patterns/object-text';
import { changeTo, type Finding, rewrite } from '../../finding';
import { isEnglish } from '../../names/lexicon';
import { wordsOf } from '../../names/words';
import { fault, type Subject } from './fault';

/** Names that are spelled rightly, but not as the game writes them. */
export function miswrittenNames(subject: Subject): Finding[] {
  const { pattern, engine, game } = subject;
  const names = namesIn(pattern, engine, game).filter(
    ({ literal, at }) => !isPlayersLabel(literal, at),
  );
  return names.flatMap((name) => {
    const others = names.filter((other) => other !== name && other.item === name.item);

    const faults = [leadingArticle(subject, name), wrongCase(subject, name)].filter(
      (each) => !!each,
    );
    if (faults.length === 0) return [];
    // Another alternative may be there to make up for this one.
    const isMadeUp = others.some((other) => isExact(other) && !leadingArticle(subject, other));
    return isMadeUp || matchesAnyway(subject, name) ? [] : faults;
  });
}

function wrongCase({ pattern, kind, game }: Subject, found: NameInPattern): Finding | undefined {
  const { item, literal, at } = found;
  const { name } = item;
  const written = literal.text.slice(at, at + name.length);
  if (written === name || written.toLowerCase() !== name.toLowerCase()) return undefined;
  // "[Oo]rb [Oo]f Fate" reads in capitals, but matches either case.
  const fits = (char: string, index: number): boolean =>
    char === name[index] || literal.nodes[at + index]?.type === 'set';
  if ([...written].every(fits)) return undefined;
  // "sting" is also part of other words, and a variant has ordinary items named like artifacts.
  const words = wordsOf(name);
  const isAmbiguous =
    !game.vanilla || (words.length === 1 && (kind === 'msgtype' || name.length < 6));
  const isMeant = literal.text.endsWith('named ', at);
  if (isAmbiguous && !isMeant && words.every(isEnglish)) return undefined;
  const span = spanIn(literal, { start: at, end: at + name.length });
  const message = `Patterns mind letter case, so "${pattern.slice(span.start, span.end)}" does not match "${name}".`;
  const isPlain = /^[\w ',-]+$/.test(name);
  return fault(span, message, ...(isPlain ? [changeTo(span, name, true)] : []));
}

/** A message may start with "The", but an object's text has it only after "named". */
function leadingArticle({ kind, game }: Subject, found: NameInPattern): Finding | undefined {
  const { item, literal, at } = found;
  const { namedArticle } = dialectOf(game);
  const start = at - 'The '.length;
  if (!namedArticle || !literal.text.endsWith('The ', at)) return undefined;
  if (literal.nodes[start]?.type === 'set') return undefined;
  // After other words this is no object's text: "acquired The Amulet of Yendor" is an achievement.
  if (/[a-z](?<!named|cursed|blessed) $/.test(literal.text.slice(0, start))) return undefined;
  const isAfterNamed = literal.text.endsWith('named ', start);
  const matchesUnidentified = namedArticle === 'The' && item.fullName !== item.name;
  if (isAfterNamed ? matchesUnidentified : kind === 'msgtype') return undefined;
  const span = spanIn(literal, { start, end: at });
  const message = matchesUnidentified
    ? `With "The", this matches ${item.name} only until it is identified.`
    : `With "The", this never matches ${item.name}.`;
  if (!isAfterNamed) return fault(span, message, rewrite('Remove "The"', span, ''));
  const fixed = item.fullName === item.name ? '' : '[Tt]he ';
  return fault(span, message, rewrite(fixed ? 'Match either case' : 'Remove "The"', span, fixed));
}

function isExact({ item, literal, at }: NameInPattern): boolean {
  return literal.text.startsWith(item.name, at);
}

function matchesAnyway({ tree, sequences, game, kind }: Subject, { item }: NameInPattern): boolean {
  const [text = ''] = identifiedTexts(item, game, kind);
  return sequences.length > 1 && matcherOf(tree)?.(text) === true;
}
