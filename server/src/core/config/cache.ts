/** In characters: room for every rule of a config of 1 MB. */
const CAPACITY = 3_000_000;
/** What a result takes, however short its text. */
const OVERHEAD = 64;

/**
 * Remembers a result for each piece of a config, so that a keystroke pays only for the piece that it
 * changed. When full, it starts afresh.
 */
export function cacheByText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const results = new Map<string, { readonly value: Value }>();
  let used = 0;
  return (text) => {
    let result = results.get(text);
    if (!result) {
      if (used > CAPACITY) {
        results.clear();
        used = 0;
      }
      used += text.length + OVERHEAD;
      // A slice of a document would keep that whole version of the document in memory.
      const copy = ` ${text}`.slice(1);
      result = { value: compute(copy) };
      results.set(copy, result);
    }
    return result.value;
  };
}
