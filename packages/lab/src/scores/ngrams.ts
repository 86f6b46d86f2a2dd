export function ngrams(tokens: string[], n: number): string[] {
  return tokens.slice(n - 1).map((_, at) => tokens.slice(at, at + n).join(' '));
}

/** How many of the output's n-grams the reference has, none counted more often than it stands there. */
export function clippedMatches(output: string[], reference: string[], n: number): number {
  const left = Map.groupBy(ngrams(reference, n), (gram) => gram);
  return ngrams(output, n).filter((gram) => left.get(gram)?.pop() !== undefined).length;
}
