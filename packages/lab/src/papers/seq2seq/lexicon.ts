/** As in training/papers/seq2seq.py. END also starts a target; the numbered unknown words follow UNKNOWN. */
export const [PAD, END, UNKNOWN] = [0, 1, 2];

/** A source's ids, and how to read and write its targets. */
export interface Coded {
  source: number[];
  /** Ends with END. */
  ids(target: readonly string[]): number[];
  /** Undefined for an id that stands for no word here. */
  word(id: number): string | undefined;
}

/** Words to ids and back. The first `unknowns` distinct unknown words of a source get an id each. */
export class Lexicon {
  readonly size: number;
  private readonly first: number;
  private readonly known: Map<string, number>;

  constructor(
    readonly words: readonly string[],
    private readonly unknowns: number,
  ) {
    this.first = UNKNOWN + 1 + unknowns;
    this.size = this.first + words.length;
    this.known = new Map(words.map((word, at) => [word, this.first + at]));
  }

  /** The `most` commonest words. */
  static of(texts: Iterable<readonly string[]>, most: number, unknowns: number): Lexicon {
    const counts = new Map<string, number>();
    for (const text of texts) for (const word of text) counts.set(word, (counts.get(word) ?? 0) + 1);
    const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, most);
    return new Lexicon(
      commonest.map(([word]) => word),
      unknowns,
    );
  }

  code(source: readonly string[]): Coded {
    const numbered = [...new Set(source.filter((word) => !this.known.has(word)))].slice(0, this.unknowns);
    const ids = (words: readonly string[]): number[] => [
      ...words.map((word) => this.known.get(word) ?? UNKNOWN + 1 + numbered.indexOf(word)),
      END,
    ];
    return {
      source: ids(source),
      ids,
      word: (id) => (id >= this.first ? this.words[id - this.first] : numbered[id - UNKNOWN - 1]),
    };
  }
}
