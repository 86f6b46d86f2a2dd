import { join } from 'node:path';
import type { Trainer } from '../fit.js';
import type { Pair } from '../seq2seq/seq2seq.js';
import { trainSeq2Seq } from '../seq2seq/train-seq2seq.js';
import { type Contest, rankOf } from './contests.js';
import { Mmi, type Terms, weigh } from './mmi.js';
import type { Exchange } from './read-exchanges.js';
import { bestOf, modelWords, type Recipe, writeManifest } from './reply-model.js';

const NETWORK = { width: 128, vocabulary: 3000, copy: true, unknowns: 8 };
const FORWARD_ONLY: Terms = { forward: 1, backward: 0, length: 0 };

/** Writes the folder `out` for `Mmi.load`, with the weights that win most of the `heldOut` contests. */
export async function trainMmi(
  exchanges: readonly Exchange[],
  out: string,
  trainer: Trainer,
  { epochs = 3, seed }: Recipe,
  heldOut: readonly Contest[],
): Promise<void> {
  const forward = exchanges.map(({ text, reply }): Pair => [modelWords(text), modelWords(reply)]);
  const backward = forward.map(([turn, reply]): Pair => [reply, turn]);
  for (const [name, pairs] of Object.entries({ forward, backward })) {
    const work = join(trainer.work, name);
    trainSeq2Seq(pairs, join(out, name), { ...trainer, work }, { ...NETWORK, epochs, seed });
  }

  const mmi = await Mmi.load(out, FORWARD_ONLY);
  const terms: Terms[][] = [];
  for (const { text, candidates } of heldOut) terms.push(await mmi.terms(text, candidates));
  await mmi.close();
  writeManifest(out, 'mmi', { weights: tuneWeights(terms) });
}

/** Searches a grid: the two directions' weights sum to 1, and a word wins back up to 8 nats of its forward cost. */
export function tuneWeights(contests: readonly Terms[][]): Terms {
  const grid: Terms[] = [];
  for (let share = 1; share < 20; share++) {
    for (let nats = 0; nats <= 8; nats += 0.5) {
      grid.push({ forward: share / 20, backward: (20 - share) / 20, length: (nats * share) / 20 });
    }
  }
  const wins = (weights: Terms): number =>
    contests.filter((replies) => rankOf(replies.map((terms) => weigh(terms, weights))) === 1).length;
  return bestOf(grid, grid.map(wins)) as Terms;
}
