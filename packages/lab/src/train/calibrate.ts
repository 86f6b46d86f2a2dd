import { confidenceOf } from '@restitch/core/model';

/** A validation turn that the model would rewrite. */
export interface Attempt {
  features: number[];
  right: boolean;
}

/** The confidence is the rewrite's own probability until validation rows say otherwise. */
export const UNCALIBRATED = [0, 1, 0];
/** How many attempts' worth of weight that starting point has. */
const PRIOR = 2;
/** Here a wrong rewrite counts three times as much as a missed one. */
export const LEAST_THRESHOLD = 0.75;
const FALSE_REWRITE_BUDGET = 0.03;
/** With fewer, two mislabelled rows would set the threshold. */
const FEWEST_COMPLETE_TURNS = 100;

/** Platt scaling: a logistic regression from the model's log odds to being right. */
export function fitCalibration(attempts: Attempt[]): number[] {
  const weights = [...UNCALIBRATED];
  // Newton steps on one weight at a time, with the curvature at its upper bound, so that each step gains.
  for (let round = 0; round < 300; round++) {
    for (const [at, start] of UNCALIBRATED.entries()) {
      let slope = PRIOR * (start - (weights[at] as number));
      let curvature = PRIOR;
      for (const { features, right } of attempts) {
        const value = features[at] as number;
        slope += (Number(right) - confidenceOf(features, weights)) * value;
        curvature += (value * value) / 4;
      }
      weights[at] = (weights[at] as number) + slope / curvature;
    }
  }
  return weights.map((weight) => Number(weight.toFixed(4)));
}

/** High enough to spare 97% of some complete turns, given the model's attempts on them. */
export function chooseThreshold(needless: Attempt[], weights: number[], completeTurns: number): number {
  if (completeTurns < FEWEST_COMPLETE_TURNS) return LEAST_THRESHOLD;
  const confidences = needless.map(({ features }) => confidenceOf(features, weights)).sort((a, b) => b - a);
  const firstBarred = confidences[Math.floor(FALSE_REWRITE_BUDGET * completeTurns)] ?? 0;
  return Math.max(LEAST_THRESHOLD, Math.ceil(firstBarred * 100) / 100);
}
