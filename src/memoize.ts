/** Computes something once for each object, and lets go of it with that object. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>()
  return (key) => {
    let result = results.get(key)
    if (result === undefined && !results.has(key)) {
      result = compute(key)
      results.set(key, result)
    }
    return result as V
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

interface Store<K, V> {
  get(key: K): V | undefined
  set(key: K, value: V): unknown
}

/** Like `memoize`, over the caller's own map, for a value that takes more than its key to compute. */
export function cached<K, V>(cache: Store<K, V>, key: K, compute: () => V): V {
  let value = cache.get(key)
  if (value === undefined) {
    value = compute()
    cache.set(key, value)
  }
  return value
}
