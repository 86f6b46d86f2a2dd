import type { Encoder } from '../encoder.js';
import { MATCHERS, type MatcherName } from './matchers.js';
import type { SparseVector } from './sparse-matrix.js';
import type { Classes } from './train-svm.js';
import { fitVocabulary, joinedText, type Vocabulary, vectorizer, type Wording } from './vectorizer.js';

/** Trained matchers whose scores are added up by weight. */
export interface Blend {
  vocabulary: Vocabulary;
  /** The length of the encoder's vectors, or 0. */
  dimensions: number;
  parts: { matcher: MatcherName; weight: number; model: unknown }[];
}

export type Weights = Partial<Record<MatcherName, number>>;

/** A score for each class. */
export type Scorer = (wording: Wording) => Promise<Float64Array>;

const BATCH = 32;

/** The encoder's vectors. */
async function embed(
  wordings: Wording[],
  encoder: Encoder,
  onBatch?: (done: number) => void,
): Promise<SparseVector[]> {
  const texts = wordings.map(joinedText);
  // A batch is padded to its longest text, so those of like length go together.
  const order = [...texts.keys()].sort((a, b) => texts[a]!.length - texts[b]!.length);
  const vectors = new Array<SparseVector>(texts.length);
  let ids: Int32Array | undefined;
  for (let start = 0; start < order.length; start += BATCH) {
    const batch = order.slice(start, start + BATCH);
    for (const [at, values] of (await encoder.encode(batch.map((row) => texts[row]!))).entries()) {
      ids ??= Int32Array.from(values.keys());
      vectors[batch[at]!] = { ids, values };
    }
    onBatch?.(start + batch.length);
  }
  return vectors;
}

export interface BlendSettings {
  weights: Weights;
  encoder?: Encoder;
  onProgress?(step: string, done: number, total: number): void;
}

export async function trainBlend(
  wordings: Wording[],
  classes: Classes,
  settings: BlendSettings,
): Promise<Blend> {
  const { encoder, onProgress } = settings;
  const weights = Object.entries(settings.weights) as [MatcherName, number][];
  const readsText = weights.some(([name]) => MATCHERS[name].reads === 'text');
  const vocabulary = fitVocabulary(readsText ? wordings : []);
  const vectors = {
    text: readsText ? wordings.map(vectorizer(vocabulary)) : [],
    embedding: encoder
      ? await embed(wordings, encoder, (done) => onProgress?.('encoding', done, wordings.length))
      : [],
  };
  const sizes = { text: vocabulary.hashes.length, embedding: vectors.embedding[0]?.ids.length ?? 0 };
  const parts = weights.map(([matcher, weight]) => {
    const { reads, train } = MATCHERS[matcher];
    let done = 0;
    const onClass = (): void => onProgress?.(`training ${matcher}`, ++done, classes.members.length);
    return { matcher, weight, model: train(vectors[reads], sizes[reads], { ...classes, onClass }) };
  });
  return { vocabulary, dimensions: sizes.embedding, parts };
}

export function blendScorer({ vocabulary, parts }: Blend, encoder?: Encoder): Scorer {
  const vectorize = vectorizer(vocabulary);
  return async (wording) => {
    const vectors = { text: vectorize(wording), embedding: encoder && (await embed([wording], encoder))[0] };
    let sum: Float64Array | undefined;
    for (const { matcher, weight, model } of parts) {
      const scores = MATCHERS[matcher].score(model, vectors[MATCHERS[matcher].reads]!);
      for (let i = 0; i < scores.length; i++) scores[i] = weight * scores[i]! + (sum ? sum[i]! : 0);
      sum = scores;
    }
    return sum!;
  };
}
