import type { Calibration } from './recipes.js';

export interface Ranking {
  /** Best first. */
  ranked: { index: number; score: number; confidence: number }[];
  /** How likely none of them is meant. */
  none: number;
  /** The highest score of any phrase, allowed or not. */
  highest: number;
}

const CANDIDATES = 5;

/** The best phrases among those that `allows`. Uses up `scores`. */
export function rankPhrases(
  scores: Float64Array,
  allows: (index: number) => boolean,
  { scale, none }: Calibration,
): Ranking {
  const ranked: Ranking['ranked'] = [];
  let highest = -Infinity;
  for (let left = scores.length; left > 0 && ranked.length < CANDIDATES; left--) {
    let index = 0;
    for (let i = 1; i < scores.length; i++) if (scores[i]! > scores[index]!) index = i;
    const score = scores[index]!;
    if (allows(index)) ranked.push({ index, score, confidence: Math.exp(scale * (score - none)) });
    highest = Math.max(highest, score);
    scores[index] = -Infinity;
  }
  const total = ranked.reduce((sum, { confidence }) => sum + confidence, 1);
  for (const candidate of ranked) candidate.confidence /= total;
  return { ranked, none: 1 / total, highest };
}
