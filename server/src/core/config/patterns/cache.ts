/** More patterns than any real config holds. */
const CAPACITY = 4096;

/**
 * Remembers a result for each pattern text, so that a keystroke pays only for the pattern that it
 * changed. When full, it starts afresh.
 */
export function cacheByPattern<Value>(
  compute: (pattern: string) => Value,
): (pattern: string) => Value {
  const results = new Map<string, { readonly value: Value }>();
  return (pattern) => {
    let result = results.get(pattern);
    if (!result) {
      if (results.size === CAPACITY) results.clear();
      // A slice of a document would keep that whole version of the document in memory.
      const copy = structuredClone(pattern);
      result = { value: compute(copy) };
      results.set(copy, result);
    }
    return result.value;
  };
}
