import type { Random } from 'random-js';
import { type Lexicon, trimFillers } from './language/lexicon.js';
import { multiply, type SparseMatrix, type SparseVector } from './matchers/sparse-matrix.js';
import { trainSvm } from './matchers/train-svm.js';
import { numbering } from './numbering.js';

export interface DetectorModel {
  features: string[];
  /** Class 0 is complete, class 1 elliptical. */
  weights: SparseMatrix;
}

const MAX_ROWS = 4000;

/** The paper's length, first word and its class (section 4), and what else shows a clause without a tagger. */
function featuresOf(turn: string[], lexicon: Lexicon): string[] {
  const words = trimFillers(turn, lexicon);
  const classes = words.map(lexicon.classOf);
  const clause = classes.indexOf('clause');
  return [
    ...[1, 2, 3, 4, 6, 8].filter((length) => words.length > length).map((length) => `over ${length}`),
    `first ${words[0]}`,
    `class ${classes[0]}`,
    `class ${classes[0]} clause ${Math.min(clause, 3)}`,
    `clause ${clause >= 0}`,
    ...new Set(words.filter((_, at) => classes[at] === 'clause' || classes[at] === 'content')),
  ];
}

function toVector(ids: number[]): SparseVector {
  return { ids: new Int32Array(ids), values: new Float32Array(ids.length).fill(0.3) };
}

/** Trains on complete sentences against `values`, and against clause-free heads and tails cut from the sentences. */
export function trainDetector(
  sentences: string[][],
  values: string[][],
  lexicon: Lexicon,
  random: Random,
): DetectorModel {
  const sample = (rows: string[][]): string[][] => random.sample(rows, Math.min(rows.length, MAX_ROWS));
  const complete = sample(sentences);
  const cuts = complete
    .filter((words) => words.length > 2)
    .map((words) => {
      const length = random.integer(1, Math.min(6, Math.ceil(words.length / 2)));
      return random.bool(0.25) ? words.slice(0, length) : words.slice(-length);
    })
    .filter((words) => !words.some((word) => lexicon.classOf(word) === 'clause'));
  const rows = [...complete, ...sample(values), ...cuts];

  const ids = new Map<string, number>();
  const idOf = numbering(ids);
  const vectors = rows.map((words) => toVector(featuresOf(words, lexicon).map(idOf)));
  const all = [...rows.keys()];
  const members = [all.slice(0, complete.length), all.slice(complete.length)];
  return { features: [...ids.keys()], weights: trainSvm(vectors, ids.size, { members, outside: [] }, 1) };
}

/** Returns a function that tells whether a turn is elliptical. */
export function ellipsisDetector(
  { features, weights }: DetectorModel,
  lexicon: Lexicon,
): (words: string[]) => boolean {
  const ids = new Map(features.map((feature, id) => [feature, id]));
  return (words) => {
    const known = featuresOf(words, lexicon).flatMap((feature) => ids.get(feature) ?? []);
    const [complete, elliptical] = multiply(weights, toVector(known));
    return elliptical! > complete!;
  };
}
