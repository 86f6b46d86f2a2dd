import {
  addTo,
  centroids,
  dot,
  drain,
  type SparseMatrix,
  type SparseVector,
  sparseMatrix,
} from './sparse-matrix.js';

/** Rows sorted into classes. */
export interface Classes {
  /** The rows of each class. */
  members: number[][];
  /** Rows that belong to no class. */
  outside: number[];
  /** False for two classes that may both take the same text. Default: always true. */
  areRivals?(a: number, b: number): boolean;
  /** Called after each class is trained. */
  onClass?(): void;
}

const ROUNDS = 3;
const RIVALS_PER_ROUND = 25;
const MAX_PASSES = 30;
const TOLERANCE = 0.05;
const LEAST_WEIGHT = 0.005;

/**
 * One linear SVM a class, with squared hinge loss, by dual coordinate descent (Hsieh et al. 2008). A class's own rows
 * should score 1 or more and the others 0 or less, so a text with no known feature scores about 0 everywhere.
 * `cost` weighs errors against large weights.
 *
 * A class meets only its rivals: in each round, the classes whose centroids it then scores highest. That keeps
 * thousands of classes quick to train and their weights sparse.
 */
export function trainSvm(
  vectors: SparseVector[],
  featureCount: number,
  classes: Classes,
  cost: number,
): SparseMatrix {
  const { members, outside, areRivals } = classes;
  const ridge = 1 / (2 * cost);
  const curvature = vectors.map(({ values }) => values.reduce((sum, value) => sum + value * value, ridge));
  const centres = centroids(vectors, featureCount, members, 0.03);
  const weights = new Float32Array(featureCount);
  const alphas = new Float64Array(vectors.length);
  const own = new Uint8Array(vectors.length);
  let seed = 1;

  /** Trains on some rows until they agree, and returns those that lie near the margin. */
  function descend(rows: number[]): number[] {
    let active = rows;
    for (let pass = 0, gap = 1; pass < MAX_PASSES && gap > TOLERANCE; pass++) {
      const near: number[] = [];
      gap = 0;
      for (let left = active.length; left > 0; left--) {
        seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
        const pick = Math.floor((seed / 2 ** 32) * left);
        const row = active[pick]!;
        active[pick] = active[left - 1]!;
        active[left - 1] = row;

        const alpha = alphas[row]!;
        const score = dot(weights, vectors[row]!);
        const gradient = (own[row] ? score - 1 : -score) + ridge * alpha;
        if (alpha > 0 || gradient < 0) {
          alphas[row] = Math.max(0, alpha - gradient / curvature[row]!);
          addTo(weights, vectors[row]!, (alphas[row]! - alpha) * (own[row] ? 1 : -1));
          gap = Math.max(gap, Math.abs(gradient));
        }
        if (alpha > 0 || gradient < TOLERANCE || own[row]) near.push(row);
      }
      active = near;
    }
    return active;
  }

  const byClass = members.map((positives, label) => {
    for (const row of positives) own[row] = 1;
    let strangers = [...members.keys()].filter(
      (other) => other !== label && (areRivals?.(label, other) ?? true),
    );
    let met = positives.concat(outside);
    let active = descend([...met]);
    for (let round = 0; round < ROUNDS && strangers.length > 0; round++) {
      const scores = Float32Array.from(strangers, (other) => dot(weights, centres[other]!));
      const least = scores.toSorted().at(-RIVALS_PER_ROUND) ?? -Infinity;
      const rows = strangers.filter((_, i) => scores[i]! >= least).flatMap((other) => members[other]!);
      strangers = strangers.filter((_, i) => scores[i]! < least);
      met = met.concat(rows);
      active = descend(round === ROUNDS - 1 || strangers.length === 0 ? [...met] : active.concat(rows));
    }
    const support = met.filter((row) => alphas[row]! > 0).map((row) => vectors[row]!);
    for (const row of met) alphas[row] = own[row] = 0;
    const trained = drain(weights, support, LEAST_WEIGHT);
    weights.fill(0);
    classes.onClass?.();
    return trained;
  });
  return sparseMatrix(byClass, featureCount);
}
