/** Computes each result once. Results are kept for good, so the keys must be few. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Value;
  };
}

/** Computes the result on first use. */
export function once<Value>(compute: () => Value): () => Value {
  const memoized = memoize<void, Value>(compute);
  return () => memoized();
}
