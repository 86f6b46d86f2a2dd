import {
  centroids,
  dot,
  multiply,
  type SparseMatrix,
  type SparseVector,
  sparseMatrix,
} from './sparse-matrix.js';
import { type Classes, trainSvm } from './train-svm.js';
import { GRAM_SHARE, type TextVector } from './vectorizer.js';

/** Scores every class for a vector: about 1 for a sure match and about 0 for an unrelated text. */
export interface Matcher<Model = unknown> {
  /** Its vectors: tf-idf of the text, or a sentence encoder's. */
  reads: 'text' | 'embedding';
  /** The model is plain data and typed arrays, so that it can be saved. */
  train(vectors: SparseVector[], featureCount: number, classes: Classes): Model;
  score(model: Model, vector: SparseVector): Float64Array;
}

function characterGrams(vector: SparseVector): SparseVector {
  const { ids, values, gramEnd } = vector as TextVector;
  return { ids: ids.subarray(1, gramEnd), values: values.subarray(1, gramEnd) };
}

/** The cosine with all variations of a phrase, over 2- to 4-character grams. */
const tfidf: Matcher<SparseMatrix> = {
  reads: 'text',
  train: (vectors, featureCount, { members }) =>
    sparseMatrix(centroids(vectors.map(characterGrams), featureCount, members), featureCount),
  score: (model, vector) =>
    multiply(model, characterGrams(vector)).map((score) => score / Math.sqrt(GRAM_SHARE)),
};

/** One linear layer over hashed words, word bigrams and subwords, which are fastText's features. */
const linear: Matcher<SparseMatrix> = {
  reads: 'text',
  train: (vectors, featureCount, classes) => trainSvm(vectors, featureCount, classes, 2),
  score: multiply,
};

const classifier: Matcher<SparseMatrix> = {
  reads: 'embedding',
  train: (vectors, featureCount, classes) => trainSvm(vectors, featureCount, classes, 4),
  score: multiply,
};

const PROBED_CLASSES = 10;

/** The cosine with a class's nearest row. Only the classes with the nearest centroids are searched row by row. */
const neighbours: Matcher<{ centres: SparseMatrix; rows: Float32Array[] }> = {
  reads: 'embedding',
  train(vectors, featureCount, { members }) {
    const rows = members.map((own) => {
      const packed = new Float32Array(own.length * featureCount);
      for (const [at, row] of own.entries()) packed.set(vectors[row]!.values, at * featureCount);
      return packed;
    });
    return { centres: sparseMatrix(centroids(vectors, featureCount, members), featureCount), rows };
  },
  score({ centres, rows }, vector) {
    const rough = multiply(centres, vector);
    const least = rough.toSorted().at(-PROBED_CLASSES) ?? -Infinity;
    const width = vector.ids.length;
    return rough.map((score, label) => {
      let best = 0;
      for (let at = 0; score >= least && at < rows[label]!.length; at += width) {
        best = Math.max(best, dot(rows[label]!.subarray(at, at + width), vector));
      }
      return best;
    });
  },
};

export type MatcherName = 'tfidf' | 'linear' | 'neighbours' | 'classifier';
export const MATCHERS: Record<MatcherName, Matcher> = { tfidf, linear, neighbours, classifier };
