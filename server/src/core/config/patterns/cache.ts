/** In characters: room for every rule of a config of 1 MB. */
const CAPACITY = 3_000_000;
/** What a result takes, however short its pattern. */
const OVERHEAD = 64;

/**
 * Remembers a result for each pattern text, so that a keystroke pays only for the pattern that it
 * changed. When full, it starts afresh.
 */
export function cacheByPattern<Value>(
  compute: (pattern: string) => Value,
): (pattern: string) => Value {
  const results = new Map<string, { readonly value: Value }>();
  let used = 0;
  return (pattern) => {
    let result = results.get(pattern);
    if (!result) {
      if (used > CAPACITY) {
        results.clear();
        used = 0;
      }
      used += pattern.length + OVERHEAD;
      // A slice of a document would keep that whole version of the document in memory.
      const copy = ` ${pattern}`.slice(1);
      result = { value: compute(copy) };
      results.set(copy, result);
    }
    return result.value;
  };
}
