/** Computes something once for each object, and lets go of it with that object. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>()
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key))
    return results.get(key) as V
  }
}

/** Computes something when it is first asked for. */
export function lazy<T>(compute: () => T): () => T {
  let result: { value: T } | undefined
  return () => {
    result ??= { value: compute() }
    return result.value
  }
}
