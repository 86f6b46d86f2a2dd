import type { Decision } from '@restitch/core';
import type { Row } from '../rows/row.js';
import { recipeFor } from '../train/recipes.js';
import { isRight } from './is-right.js';
import { sameWords } from './tokens.js';

/** Percentages at one threshold; null where there is nothing to divide by. */
export interface CurvePoint {
  threshold: number;
  /** The share of incomplete turns that are rewritten. */
  coverage: number | null;
  /** The share of rewrites that are right, as `isRight` has it. */
  precision: number | null;
  falseRewrites: number | null;
}

const THRESHOLDS = [0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95];

const percent = (part: number, whole: number): number | null => (whole === 0 ? null : (100 * part) / whole);

/** What each threshold would have made of these decisions, whichever one they were made with. */
export function thresholdCurve(rows: readonly Row[], decisions: readonly Decision[]): CurvePoint[] {
  const complete = rows.filter((row) => sameWords(row.text, row.restored)).length;
  const rewrites = rows.flatMap((row, at) => {
    const { reason, restored, candidate, confidence, language = '' } = decisions[at] as Decision;
    const text = reason === 'restored' ? restored : reason === 'unsure' ? candidate?.text : undefined;
    if (text === undefined) return [];
    const right = isRight(row, text, recipeFor(language).connectors);
    return [{ confidence, right, needless: sameWords(row.text, row.restored) }];
  });
  return THRESHOLDS.map((threshold) => {
    const made = rewrites.filter(({ confidence }) => confidence >= threshold);
    const needless = made.filter((rewrite) => rewrite.needless).length;
    return {
      threshold,
      coverage: percent(made.length - needless, rows.length - complete),
      precision: percent(made.filter((rewrite) => rewrite.right).length, made.length),
      falseRewrites: percent(needless, complete),
    };
  });
}
