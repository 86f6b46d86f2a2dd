/** Returns a function that numbers keys from 0 in the order that it meets them, and keeps them in `ids`. */
export function numbering<Key>(ids = new Map<Key, number>()): (key: Key) => number {
  return (key) => ids.get(key) ?? ids.set(key, ids.size).size - 1;
}
