export interface SparseVector {
  ids: Int32Array;
  values: Float32Array;
}

/** One weight vector a class, stored by feature: feature f owns the entries from `starts[f]` to `starts[f + 1]`. */
export interface SparseMatrix {
  classCount: number;
  starts: Int32Array;
  classes: Uint16Array;
  weights: Float32Array;
}

export function sparseMatrix(byClass: SparseVector[], featureCount: number): SparseMatrix {
  const starts = new Int32Array(featureCount + 1);
  for (const { ids } of byClass) for (const id of ids) starts[id + 1]!++;
  for (let id = 0; id < featureCount; id++) starts[id + 1]! += starts[id]!;
  const next = starts.slice();
  const classes = new Uint16Array(starts[featureCount]!);
  const weights = new Float32Array(classes.length);
  for (const [label, { ids, values }] of byClass.entries()) {
    for (let i = 0; i < ids.length; i++) {
      const at = next[ids[i]!]!++;
      classes[at] = label;
      weights[at] = values[i]!;
    }
  }
  return { classCount: byClass.length, starts, classes, weights };
}

/** The dot product of a vector with each class. */
export function multiply(matrix: SparseMatrix, { ids, values }: SparseVector): Float64Array {
  const { starts, classes, weights } = matrix;
  const scores = new Float64Array(matrix.classCount);
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i]!;
    const value = values[i]!;
    for (let at = starts[id]!, end = starts[id + 1]!; at < end; at++) {
      scores[classes[at]!]! += value * weights[at]!;
    }
  }
  return scores;
}

export function dot(dense: Float32Array, { ids, values }: SparseVector): number {
  let sum = 0;
  for (let i = 0; i < ids.length; i++) sum += dense[ids[i]!]! * values[i]!;
  return sum;
}

export function addTo(dense: Float32Array, { ids, values }: SparseVector, factor: number): void {
  for (let i = 0; i < ids.length; i++) dense[ids[i]!]! += factor * values[i]!;
}

/** Moves what `sources` added to `dense` into a vector, without entries below `least`. Leaves `dense` at zero. */
export function drain(dense: Float32Array, sources: SparseVector[], least: number): SparseVector {
  const ids: number[] = [];
  const values: number[] = [];
  for (const source of sources) {
    for (let i = 0; i < source.ids.length; i++) {
      const id = source.ids[i]!;
      if (Math.abs(dense[id]!) > least) {
        ids.push(id);
        values.push(dense[id]!);
      }
      dense[id] = 0;
    }
  }
  return { ids: new Int32Array(ids), values: new Float32Array(values) };
}

/** The sum of each class's rows at length 1, without the entries below `least`. */
export function centroids(
  vectors: SparseVector[],
  featureCount: number,
  members: number[][],
  least = 0,
): SparseVector[] {
  const sum = new Float32Array(featureCount);
  return members.map((rows) => {
    const own = rows.map((row) => vectors[row]!);
    for (const vector of own) addTo(sum, vector, 1);
    const length = Math.sqrt(own.reduce((square, vector) => square + dot(sum, vector), 0));
    const { ids, values } = drain(sum, own, least * length);
    return { ids, values: values.map((value) => value / length) };
  });
}
