import { scoreTokens } from './tokens.js';

/** Corpus BLEU up to n-grams of `order`, without smoothing, as a percentage (Papineni et al. 2002). */
export function bleu(outputs: readonly string[], references: readonly string[], order: number): number {
  const [made, wanted] = [outputs.map(scoreTokens), references.map(scoreTokens)];
  let logPrecision = 0;
  for (let n = 1; n <= order; n++) {
    const grams = (tokens: string[] = []): string[] =>
      tokens.slice(n - 1).map((_, at) => tokens.slice(at, at + n).join(' '));
    const matches = made.flatMap((output, row) => {
      const left = Map.groupBy(grams(wanted[row]), (gram) => gram);
      return grams(output).map((gram) => left.get(gram)?.pop() !== undefined);
    });
    if (!matches.includes(true)) return 0;
    logPrecision += Math.log(matches.filter(Boolean).length / matches.length) / order;
  }
  return 100 * Math.exp(logPrecision + Math.min(0, 1 - wanted.flat().length / made.flat().length));
}
