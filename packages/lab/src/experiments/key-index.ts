import { Column } from './column.js';

/** Numbers fingerprints 0, 1, 2… as they appear. A `Map` takes several times the memory, and ends at 2²⁴ keys. */
export class KeyIndex {
  readonly #keys = new Column();
  /** Open addressing. A slot holds a key's number plus one, or 0 while it is free. */
  #slots = new Uint32Array(64);

  get size(): number {
    return this.#keys.length;
  }

  find(key: number): number | undefined {
    const stored = this.#slots[this.#slot(key)];
    return stored ? stored - 1 : undefined;
  }

  /** The key's number, which is the former `size` if the key is new. */
  add(key: number): number {
    if (2 * this.size > this.#slots.length) this.#grow();
    const slot = this.#slot(key);
    if (!this.#slots[slot]) {
      this.#keys.push(key);
      this.#slots[slot] = this.size;
    }
    return (this.#slots[slot] as number) - 1;
  }

  /** Adds the key, and tells whether it was there before. */
  repeats(key: number): boolean {
    const known = this.size;
    return this.add(key) < known;
  }

  #slot(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = key & mask;
    while (slots[slot] && this.#keys.get((slots[slot] as number) - 1) !== key) slot = (slot + 1) & mask;
    return slot;
  }

  #grow(): void {
    this.#slots = new Uint32Array(2 * this.#slots.length);
    for (let at = 0; at < this.size; at++) this.#slots[this.#slot(this.#keys.get(at))] = at + 1;
  }
}
