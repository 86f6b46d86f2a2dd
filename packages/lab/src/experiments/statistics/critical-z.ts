/** The number of units near which intervals are tightest. It changes their width, never their validity. */
const TUNED_FOR = 2000;

/**
 * How many standard errors an estimate from `units` units may stray, with probability 1 - `alpha`, at all
 * sample sizes at once: the Gaussian mixture boundary of Waudby-Smith et al., "Time-uniform central limit
 * theory and asymptotic confidence sequences" (arXiv 2103.06476).
 */
export function criticalZ(units: number, alpha: number): number {
  const evidence = -2 * Math.log(alpha);
  const rhoSquared = (evidence + Math.log1p(evidence)) / TUNED_FOR;
  const information = units * rhoSquared;
  return Math.sqrt((1 + 1 / information) * (evidence + Math.log1p(information)));
}
