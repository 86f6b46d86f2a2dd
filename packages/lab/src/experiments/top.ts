/** Keeps the `size` items of highest rank from a stream of any length. */
export class Top<T> {
  readonly #size: number;
  readonly #rank: (item: T) => number;
  readonly #kept: T[] = [];
  #floor = -Infinity;

  constructor(size: number, rank: (item: T) => number) {
    this.#size = size;
    this.#rank = rank;
  }

  add(item: T): void {
    if (this.#rank(item) > this.#floor && this.#kept.push(item) > 2 * this.#size) this.#trim();
  }

  /** Highest rank first. */
  items(): T[] {
    this.#trim();
    return [...this.#kept];
  }

  #trim(): void {
    const [best] = this.#kept.sort((a, b) => this.#rank(b) - this.#rank(a)).splice(this.#size);
    if (best !== undefined) this.#floor = this.#rank(best);
  }
}
