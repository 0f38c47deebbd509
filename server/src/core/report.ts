import type { Finding } from './finding';
import { wordsOf } from './names/words';
import { MOST_FINDINGS, tooManyFindings } from './rules/too-large';
import type { Settings } from './settings';
import { byPosition } from './text';

/**
 * The findings that the user wants, at the severities that they want, in order of position. Each
 * source is in that order itself, and is read no further than the cap.
 */
export function report(
  sources: readonly Iterable<Finding>[],
  settings: Settings,
  cap: number = MOST_FINDINGS,
): Finding[] {
  const allowed = new Set(settings.words.map((word) => wordsOf(word).join(' ')).filter(Boolean));
  const isAllowed = (word: string): boolean => {
    const words = wordsOf(word);
    return allowed.has(words.join(' ')) || words.some((each) => allowed.has(each));
  };
  const wanted = (finding: Finding): Finding[] => {
    const severity = settings.rules[finding.rule] ?? finding.severity;
    if (severity === 'off' || (allowed.size > 0 && isAllowed(finding.word ?? ''))) return [];
    return [severity === finding.severity ? finding : { ...finding, severity }];
  };
  const findings: Finding[] = [];
  for (const source of sources) {
    const limit = findings.length + cap;
    for (const finding of source) if (findings.push(...wanted(finding)) > limit) break;
  }
  const firstLeftOut = findings.sort(byPosition)[cap];
  if (!firstLeftOut) return findings;
  return [...findings.slice(0, cap), ...wanted(tooManyFindings(firstLeftOut))];
}
