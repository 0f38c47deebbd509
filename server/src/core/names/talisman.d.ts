declare module 'talisman/metrics/damerau-levenshtein' {
  export function limited(limit: number, a: string, b: string): number;
}
