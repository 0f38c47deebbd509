/** Computes each result once. Where keys come from users' text, `limit` bounds how many are kept. */
export function memoize<Key, Value>(
  compute: (key: Key) => Value,
  limit: number = Infinity,
): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Value;
    if (results.size >= limit) results.clear();
    const value = compute(key);
    results.set(key, value);
    return value;
  };
}

/** Computes the result on first use. */
export function once<Value>(compute: () => Value): () => Value {
  let result: { value: Value } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}
