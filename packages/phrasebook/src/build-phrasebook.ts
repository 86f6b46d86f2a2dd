import { parse, resolve } from 'node:path';
import { MersenneTwister19937, Random } from 'random-js';
import { type Encoder, loadEncoder } from './encoder.js';
import { checkOutFolder, writeFolder } from './folder.js';
import { MATCHERS, type MatcherName } from './matchers/matchers.js';
import { NETWORKS, type NetworkChoice, type NetworkName } from './networks/networks.js';
import type { NetworkSettings } from './networks/train-networks.js';
import { type MatcherChoice, RECIPES } from './recipes.js';
import type { SharedVariation } from './sources/corpus.js';
import { trainModel } from './train-model.js';

export interface BuildOptions {
  /** The folder to write. An earlier phrasebook in it is replaced. */
  out: string;
  /**
   * Default `hybrid`. `neighbours` and `classifier` need an encoder. The networks, which are `lstm`, `transformer`,
   * `fine-tuned` and `lstm-hybrid`, need Python to build.
   */
  matcher?: MatcherChoice;
  /**
   * A sentence encoder, its hub name or its folder. Default: none, and nothing is downloaded. For `fine-tuned` and
   * `lstm-hybrid` it is the BERT-type model to start from, by default a MiniLM.
   */
  encoder?: string | Encoder;
  /** Chooses the word lists. Default: the grammar's `language`, else the built-in one that fits the rows best. */
  language?: string;
  /** Default true. With false, a grammar's variations keep their imbalance. */
  underSampling?: boolean;
  /** Default true: also train on a grammar's values joined to a context. */
  ellipsisCorpus?: boolean;
  /** Default true. With false, a fragment is only joined to its context, and never fills it. */
  fill?: boolean;
  /** For a network: a Python with training/requirements.txt installed. Default `python3`. */
  python?: string;
  /** Where a network's examples and checkpoints go; the same build resumes from it. Default: `out` plus ".work". */
  work?: string;
  /** A network's passes over the rows. Default: 6 to translate and 3 to classify, or more for a small source. */
  epochs?: number;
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
  const network = networkOf(matcher, options);
  if (!network && matcher !== 'hybrid') checkMatcher(matcher as MatcherName, options);
  await checkOutFolder(out);

  // A bot that only loads a phrasebook never pays for the parsers.
  const { readSource } = await import('./sources/read-source.js');
  const random = new Random(MersenneTwister19937.seed(1));
  const corpus = await readSource(source, { underSampling, ellipsisCorpus, random });
  const wanted = network ? undefined : options.encoder;
  const encoder = typeof wanted === 'string' ? await loadEncoder(wanted) : wanted;
  try {
    const recipe = RECIPES[corpus.kind][matcher === 'hybrid' && encoder ? 'encoder-hybrid' : matcher];
    const { language, onProgress } = options;
    const model = await trainModel(corpus, {
      ...recipe,
      name: parse(source).name,
      language,
      fill,
      encoder,
      network,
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
    if (encoder !== wanted) await encoder?.close?.();
  }
}

function checkMatcher(matcher: MatcherName, { encoder }: BuildOptions): void {
  if (!Object.hasOwn(MATCHERS, matcher)) {
    throw new RangeError(
      `matcher must be hybrid, ${Object.keys({ ...MATCHERS, ...NETWORKS }).join(', ')}, not ${matcher}`,
    );
  }
  const needsEncoder = MATCHERS[matcher].reads === 'embedding';
  if (needsEncoder !== Boolean(encoder)) {
    throw new RangeError(`the matcher "${matcher}" ${needsEncoder ? 'needs an' : 'uses no'} encoder`);
  }
}

function networkOf(
  matcher: string,
  { out, encoder, python, epochs, work = `${resolve(out)}.work` }: BuildOptions,
): NetworkSettings | undefined {
  if (!Object.hasOwn(NETWORKS, matcher)) return undefined;
  const choice: NetworkChoice = NETWORKS[matcher as NetworkName];
  if (encoder && !choice.classifier) throw new RangeError(`the matcher "${matcher}" uses no encoder`);
  if (typeof encoder === 'object')
    throw new TypeError(`the matcher "${matcher}" needs its encoder's name or folder`);
  if (epochs !== undefined && !(epochs > 0 && Number.isFinite(epochs)))
    throw new RangeError(`epochs must be a number above 0, not ${epochs}`);
  return { ...choice, encoder, python, epochs, work };
}
