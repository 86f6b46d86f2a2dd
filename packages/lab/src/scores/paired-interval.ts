import { MersenneTwister19937 } from 'random-js';
import { percentile } from './percentile.js';

export interface PairedInterval {
  /** The mean of the first scores less the mean of the second. */
  difference: number;
  low: number;
  high: number;
}

const RESAMPLES = 4000;

/**
 * The 95% percentile bootstrap interval for the difference between two systems scored on the same rows.
 * Rows are drawn with both of their scores, so what makes a row hard for both cancels out.
 */
export function pairedInterval(
  first: readonly number[],
  second: readonly number[],
  seed = 1,
): PairedInterval {
  const { length } = first;
  if (length === 0 || second.length !== length) {
    throw new RangeError(`Expected two scores for each row, not ${length} and ${second.length} scores`);
  }
  const gaps = first.map((score, at) => score - (second[at] as number));
  const engine = MersenneTwister19937.seed(seed);
  const means = Array.from({ length: RESAMPLES }, (): number => {
    let sum = 0;
    for (let drawn = 0; drawn < length; drawn++) sum += gaps[(engine.next() >>> 0) % length] as number;
    return sum / length;
  });
  return {
    difference: gaps.reduce((sum, gap) => sum + gap) / length,
    low: percentile(means, 0.025),
    high: percentile(means, 0.975),
  };
}
