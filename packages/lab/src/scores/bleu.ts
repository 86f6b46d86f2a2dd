import { clippedMatches, ngrams } from './ngrams.js';
import { scoreTokens } from './tokens.js';

/** Corpus BLEU up to n-grams of `order`, without smoothing, as a percentage (Papineni et al. 2002). */
export function bleu(outputs: readonly string[], references: readonly string[], order: number): number {
  const [made, wanted] = [outputs.map(scoreTokens), references.map(scoreTokens)];
  let logPrecision = 0;
  for (let n = 1; n <= order; n++) {
    const matches = made.reduce((sum, output, row) => sum + clippedMatches(output, wanted[row] ?? [], n), 0);
    if (matches === 0) return 0;
    logPrecision += Math.log(matches / made.flatMap((output) => ngrams(output, n)).length) / order;
  }
  return 100 * Math.exp(logPrecision + Math.min(0, 1 - wanted.flat().length / made.flat().length));
}
