export { patternCompletions } from './completions';
export { patternError } from './error';
export { patternFindings } from './findings';
export { patternHover } from './hover';
