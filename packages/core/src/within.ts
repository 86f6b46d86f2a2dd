/** Settles like `work`, or with `late` once `ms` have passed. `Infinity` waits for ever. */
export function within<T, L>(ms: number, work: Promise<T>, late: L): Promise<T | L> {
  if (ms === Infinity) return work;
  return new Promise((resolve, reject) => {
    // After a blocked event loop, an answer that is already waiting is read before the deadline counts.
    const timer = setTimeout(() => setImmediate(resolve, late), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
