export { patternError } from '../../rules/bad-pattern';
export { patternCompletions } from './completions';
export { patternFindings } from './findings';
export { patternHover } from './hover';
