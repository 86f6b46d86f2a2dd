import { parse } from 'node:path';
import { MersenneTwister19937, Random } from 'random-js';
import { type Encoder, loadEncoder } from './encoder.js';
import { checkOutFolder, writeFolder } from './folder.js';
import { MATCHERS } from './matchers/matchers.js';
import { type MatcherChoice, RECIPES } from './recipes.js';
import type { SharedVariation } from './sources/corpus.js';
import { trainModel } from './train-model.js';

export interface BuildOptions {
  /** The folder to write. An earlier phrasebook in it is replaced. */
  out: string;
  /** Default `hybrid`. `neighbours` and `classifier` need an encoder. */
  matcher?: MatcherChoice;
  /** A sentence encoder, its hub name or its folder. Default: none, and nothing is downloaded. */
  encoder?: string | Encoder;
  /** Chooses the word lists. Default: the grammar's `language`, else the built-in one that fits the rows best. */
  language?: string;
  /** Default true. With false, a grammar's variations keep their imbalance. */
  underSampling?: boolean;
  /** Default true: also train on a grammar's values joined to a context. */
  ellipsisCorpus?: boolean;
  /** Default true. With false, a fragment is only joined to its context, and never fills it. */
  fill?: boolean;
  onProgress?(step: string, done: number, total: number): void;
}

export interface BuildReport {
  /** A hash of the model. The same source and options give the same one. */
  version: string;
  language?: string;
  /** False when no word lists tell the language's sides and negations, so that only digits are guarded. */
  guarded: boolean;
  phrases: number;
  variations: number;
  /** Variations trained on. */
  rows: number;
  ellipsisRows: number;
  outOfScopeRows: number;
  /** Variations that belong to two phrases or more: one for each such set of phrases. */
  shared: SharedVariation[];
}

/** Builds a phrasebook folder from a grammar (.yaml) or examples (.csv, .jsonl). It keeps the thread busy. */
export async function buildPhrasebook(source: string, options: BuildOptions): Promise<BuildReport> {
  const { out, matcher = 'hybrid', underSampling = true, ellipsisCorpus = true, fill = true } = options;
  if (!out) throw new TypeError('"out" must name the folder to write');
  if (matcher !== 'hybrid') {
    if (!Object.hasOwn(MATCHERS, matcher)) {
      throw new RangeError(`matcher must be hybrid, ${Object.keys(MATCHERS).join(', ')}, not ${matcher}`);
    }
    const needsEncoder = MATCHERS[matcher].reads === 'embedding';
    if (needsEncoder !== Boolean(options.encoder)) {
      throw new RangeError(`the matcher "${matcher}" ${needsEncoder ? 'needs an' : 'uses no'} encoder`);
    }
  }
  await checkOutFolder(out);

  // A bot that only loads a phrasebook never pays for the parsers.
  const { readSource } = await import('./sources/read-source.js');
  const random = new Random(MersenneTwister19937.seed(1));
  const corpus = await readSource(source, { underSampling, ellipsisCorpus, random });
  const encoder = typeof options.encoder === 'string' ? await loadEncoder(options.encoder) : options.encoder;
  try {
    const recipe = RECIPES[corpus.kind][matcher === 'hybrid' && encoder ? 'encoder-hybrid' : matcher];
    const { language, onProgress } = options;
    const model = await trainModel(corpus, {
      ...recipe,
      name: parse(source).name,
      language,
      fill,
      encoder,
      random,
      onProgress,
    });
    return {
      version: await writeFolder(out, model),
      language: model.language,
      guarded: Boolean(model.words.negation),
      phrases: corpus.phrases.length,
      variations: corpus.variations,
      rows: corpus.rows.reduce((sum, { length }) => sum + length, 0),
      ellipsisRows: corpus.ellipses.length,
      outOfScopeRows: corpus.outOfScope.length,
      shared: corpus.shared,
    };
  } finally {
    if (encoder !== options.encoder) await encoder?.close?.();
  }
}
