import { END } from './lexicon.js';

export interface Path {
  /** Without END. */
  ids: number[];
  /** Of the ids and END. */
  logProbability: number;
}

/** Continues the last step's rows `parents` by one id each. Returns each new row's log probabilities, joined. */
export type Step = (parents: number[], previous: number[]) => Promise<Float32Array>;

export interface BeamOptions {
  beam: number;
  /** How many paths to return. */
  best: number;
  /** Paths that have not ended after this many ids are dropped. */
  maxLength: number;
  allows(ids: readonly number[], next: number): boolean;
}

/** The likeliest paths found, best first. */
export async function beamSearch(
  step: Step,
  { beam, best, maxLength, allows }: BeamOptions,
): Promise<Path[]> {
  const ended: Path[] = [];
  let live: (Path & { parent: number })[] = [{ ids: [], logProbability: 0, parent: 0 }];
  while (live.length > 0) {
    const scores = await step(
      live.map(({ parent }) => parent),
      live.map(({ ids }) => ids.at(-1) ?? END),
    );
    const size = scores.length / live.length;
    const top: { parent: number; id: number; logProbability: number }[] = [];
    // A path only loses probability, so one below the last of a full list can never enter it.
    let floor = ended[best - 1]?.logProbability ?? -Infinity;
    for (const [parent, { ids, logProbability: before }] of live.entries()) {
      for (let id = END, stop = ids.length < maxLength ? size : END + 1; id < stop; id++) {
        const logProbability = before + (scores[parent * size + id] as number);
        if (logProbability <= floor || !allows(ids, id)) continue;
        insert(top, { parent, id, logProbability }, beam);
        floor = top[beam - 1]?.logProbability ?? floor;
      }
    }
    const parents = live;
    live = [];
    for (const { parent, id, logProbability } of top) {
      const { ids } = parents[parent] as Path;
      if (id === END) insert(ended, { ids, logProbability }, best);
      else live.push({ ids: [...ids, id], logProbability, parent });
    }
  }
  return ended;
}

function insert<Item extends { logProbability: number }>(sorted: Item[], item: Item, most: number): void {
  sorted.splice(sorted.findLastIndex((other) => other.logProbability >= item.logProbability) + 1, 0, item);
  if (sorted.length > most) sorted.pop();
}
