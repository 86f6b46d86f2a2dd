/** Keeps the `size` items of highest rank from a stream of any length. */
export class Top<T> {
  readonly #size: number;
  #kept: { rank: number; item: T }[] = [];
  #floor = -Infinity;

  constructor(size: number) {
    this.#size = size;
  }

  add(rank: number, item: T): void {
    if (rank > this.#floor && this.#kept.push({ rank, item }) > 2 * this.#size) this.#trim();
  }

  /** Highest rank first. */
  items(): T[] {
    this.#trim();
    return this.#kept.map(({ item }) => item);
  }

  #trim(): void {
    this.#kept.sort((a, b) => b.rank - a.rank);
    this.#floor = this.#kept[this.#size]?.rank ?? this.#floor;
    this.#kept = this.#kept.slice(0, this.#size);
  }
}
