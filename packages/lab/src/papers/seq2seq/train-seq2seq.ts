import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Example, fit, type Schedule, type Trainer } from '../fit.js';
import { Lexicon } from './lexicon.js';
import { type Pair, SEQ2SEQ_FILES, SEQ2SEQ_FORMAT } from './seq2seq.js';

export interface Seq2SeqRecipe extends Schedule {
  network: 'lstm' | 'transformer';
  /** Of the embeddings and the hidden states; a multiple of 8. */
  width: number;
  /** Whether an LSTM's decoder attends to the source. */
  attention: boolean;
  /** A pointer-generator (See et al. 2017): it may copy the word that it attends to. Needs `attention`. */
  copy: boolean;
  /** How many of the commonest words get an id. */
  vocabulary: number;
  /** How many unknown words of a source are numbered, so that a target can repeat them. */
  unknowns: number;
}

const DEFAULTS: Seq2SeqRecipe = {
  network: 'lstm',
  width: 128,
  attention: true,
  copy: false,
  vocabulary: 3000,
  unknowns: 0,
  epochs: 1,
  batch: 64,
  rate: 5e-3,
  seed: 1,
};

/** Trains an encoder-decoder, and writes the folder `out` for `Seq2Seq.load`. */
export function trainSeq2Seq(
  pairs: readonly Pair[],
  out: string,
  trainer: Trainer,
  recipe: Partial<Seq2SeqRecipe> = {},
): void {
  const settings = { ...DEFAULTS, ...recipe };
  const { vocabulary, unknowns, copy, attention, network } = settings;
  if (copy && !(attention && network === 'lstm')) throw new Error('copy needs an LSTM with attention');
  const lexicon = Lexicon.of(pairs.flat(), vocabulary, unknowns);
  const examples = pairs.map(([source, target]): Example => {
    const coded = lexicon.code(source);
    return [coded.source, coded.ids(target)];
  });
  const job = { ...settings, size: lexicon.size };
  fit('seq2seq', job, examples, trainer);

  const manifest = { format: SEQ2SEQ_FORMAT, unknowns, words: lexicon.words };
  writeFileSync(join(trainer.work, 'seq2seq.json'), `${JSON.stringify(manifest)}\n`);
  mkdirSync(out, { recursive: true });
  for (const file of SEQ2SEQ_FILES) copyFileSync(join(trainer.work, file), join(out, file));
}
