import type { Row } from '../rows/row.js';
import { bleu } from './bleu.js';
import { clippedMatches, ngrams } from './ngrams.js';
import { sameWords, scoreTokens } from './tokens.js';

export interface Overlap {
  p: number;
  r: number;
  f: number;
}

/** Percentages. */
export interface Scores {
  em: number;
  /** The share of complete turns that were changed; null when there are none. */
  falseRewrites: number | null;
  /** The share of all turns that were changed. */
  changed: number;
  /** Pan et al.'s restoration score for n = 1, 2, 3. */
  restoration: Overlap[];
  bleu: number;
  rouge1: number;
  rouge2: number;
  rougeL: number;
}

interface Triple {
  typed: string[];
  output: string[];
  reference: string[];
}

const percent = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** Scores one output for each row. */
export function score(rows: readonly Row[], outputs: readonly string[]): Scores {
  const pairs = rows.map((row, at) => ({ row, output: outputs[at] as string }));
  const triples = pairs.map(({ row, output }) => ({
    typed: scoreTokens(row.text),
    output: scoreTokens(output),
    reference: scoreTokens(row.restored),
  }));
  const changed = ({ row, output }: (typeof pairs)[number]): boolean => !sameWords(row.text, output);
  const complete = pairs.filter(({ row }) => sameWords(row.text, row.restored));
  const rouge = (common: (triple: Triple) => number, n: number): number => {
    const size = (tokens: string[]): number => Math.max(0, tokens.length - n + 1);
    return (
      sum(triples.map((t) => percent(2 * common(t), size(t.output) + size(t.reference)))) / (rows.length || 1)
    );
  };
  return {
    em: percent(pairs.filter(({ row, output }) => sameWords(output, row.restored)).length, rows.length),
    falseRewrites: complete.length > 0 ? percent(complete.filter(changed).length, complete.length) : null,
    changed: percent(pairs.filter(changed).length, rows.length),
    restoration: [1, 2, 3].map((n) => restoration(triples, n)),
    bleu: bleu(
      outputs,
      rows.map((row) => row.restored),
      4,
    ),
    rouge1: rouge(({ output, reference }) => clippedMatches(output, reference, 1), 1),
    rouge2: rouge(({ output, reference }) => clippedMatches(output, reference, 2), 2),
    rougeL: rouge(longestCommonSubsequence, 1),
  };
}

/** As SARG computes it (arXiv 2008.01474): sets of n-grams, less those of the turn, summed over all rows. */
function restoration(triples: Triple[], n: number): Overlap {
  let [shared, made, wanted] = [0, 0, 0];
  for (const { typed, output, reference } of triples) {
    const known = new Set(ngrams(typed, n));
    const fresh = (tokens: string[]): Set<string> =>
      new Set(ngrams(tokens, n).filter((gram) => !known.has(gram)));
    const [ours, theirs] = [fresh(output), fresh(reference)];
    shared += [...ours].filter((gram) => theirs.has(gram)).length;
    made += ours.size;
    wanted += theirs.size;
  }
  return { p: percent(shared, made), r: percent(shared, wanted), f: percent(2 * shared, made + wanted) };
}

function longestCommonSubsequence({ output, reference }: Triple): number {
  let previous = new Int32Array(reference.length + 1);
  for (const token of output) {
    const row = new Int32Array(reference.length + 1);
    for (const [at, wanted] of reference.entries()) {
      row[at + 1] =
        token === wanted
          ? (previous[at] as number) + 1
          : Math.max(row[at] as number, previous[at + 1] as number);
    }
    previous = row;
  }
  return previous[reference.length] as number;
}
