/** Numbers fingerprints 0, 1, 2… as they appear. A `Map` takes several times the memory, and ends at 2²⁴ keys. */
export class KeyIndex {
  size = 0;
  /** Open addressing; 0 is a free slot. */
  #keys = new Float64Array(64);
  #numbers = new Uint32Array(64);

  find(key: number): number | undefined {
    const slot = this.#slot(key);
    return this.#keys[slot] ? this.#numbers[slot] : undefined;
  }

  /** The key's number, which is the former `size` if the key is new. */
  add(key: number): number {
    if (this.size > this.#keys.length * 0.7) this.#grow();
    const slot = this.#slot(key);
    if (!this.#keys[slot]) this.#put(slot, key, this.size++);
    return this.#numbers[slot] as number;
  }

  /** Adds the key, and tells whether it was there before. */
  repeats(key: number): boolean {
    const known = this.size;
    return this.add(key) < known;
  }

  #slot(key: number): number {
    const keys = this.#keys;
    const mask = keys.length - 1;
    let slot = key & mask;
    while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  #put(slot: number, key: number, number: number): void {
    this.#keys[slot] = key;
    this.#numbers[slot] = number;
  }

  #grow(): void {
    const [keys, numbers] = [this.#keys, this.#numbers];
    this.#keys = new Float64Array(2 * keys.length);
    this.#numbers = new Uint32Array(2 * keys.length);
    keys.forEach((key, slot): void => {
      if (key) this.#put(this.#slot(key), key, numbers[slot] as number);
    });
  }
}
