const CHUNK = 2048;

/** A growing list of numbers. Unlike an array it is never copied, and the copies would set the peak of memory. */
export class Column {
  length = 0;
  readonly #chunks: Float64Array[] = [];

  get(at: number): number {
    return this.#chunk(at)[at % CHUNK] as number;
  }

  /** `at` may be `length`, which adds one. */
  set(at: number, value: number): void {
    if (at === this.length && this.length++ % CHUNK === 0) this.#chunks.push(new Float64Array(CHUNK));
    this.#chunk(at)[at % CHUNK] = value;
  }

  push(value: number): void {
    this.set(this.length, value);
  }

  /** The positions that are `wanted`, from that of the least value to that of the greatest. */
  order(wanted: (at: number) => boolean = () => true): Uint32Array {
    const positions = new Uint32Array(this.length);
    let count = 0;
    for (let at = 0; at < this.length; at++) if (wanted(at)) positions[count++] = at;
    return positions.subarray(0, count).sort((a, b) => this.get(a) - this.get(b));
  }

  #chunk(at: number): Float64Array {
    return this.#chunks[Math.floor(at / CHUNK)] as Float64Array;
  }
}
