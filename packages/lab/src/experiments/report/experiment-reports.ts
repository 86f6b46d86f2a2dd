import type { Assignment } from '@restitch/core';
import { type SampleRatio, sampleRatio } from '../statistics/sample-ratio.js';
import type { Comparison } from './cohort.js';
import { type Conclusion, conclude } from './conclude.js';
import type { Enrolment } from './enrolment.js';
import type { OutcomeSeries } from './outcome-series.js';

export const UNIT_SETS = ['touched', 'all'] as const;
export type UnitSet = (typeof UNIT_SETS)[number];

export interface OutcomeOptions {
  /** Outcomes, such as `escalated`, that are better when lower. */
  lowerIsBetter?: string[];
  /** Yes-or-no outcomes, such as thumbs, where a unit without one is left out rather than counted as no. */
  recordedOnly?: string[];
}

export interface OutcomeReport extends Record<UnitSet, Comparison> {
  name: string;
  /** Whether every value is 0 or 1, so that means are rates. */
  yesOrNo: boolean;
  /** Whether units without the outcome are left out. Otherwise they count as 0. */
  recordedOnly: boolean;
  lowerIsBetter: boolean;
}

export interface ExperimentReport extends Pick<Assignment, 'name' | 'by'> {
  verdict: Conclusion;
  sampleRatio: Record<UnitSet, SampleRatio>;
  outcomes: OutcomeReport[];
  /** Units seen in both arms, which count in their first. */
  switched: number;
  /** Restorations that shadow mode kept from the restored arm. */
  shadowed: number;
}

/** The chance that any interval of an experiment ever misses. It is split evenly among them. */
const ALPHA = 0.05;

/** Reports on each experiment, and counts the outcomes that belong to none. */
export function experimentReports(
  enrolments: readonly Enrolment[],
  outcomes: ReadonlyMap<string, OutcomeSeries>,
  options: OutcomeOptions,
): { experiments: ExperimentReport[]; unmatchedOutcomes: number } {
  let unmatchedOutcomes = 0;
  const shared = [...outcomes.keys()].sort().map((name) => {
    const series = outcomes.get(name) as OutcomeSeries;
    const owners = enrolments.map((enrolment) => enrolment.owners(series));
    for (let at = 0; at < series.times.length; at++) {
      const named = series.keys.experiment.get(at);
      // A user's outcomes under a new experiment say nothing about the one before.
      const home = owners.find((keys, index) => keys[at] && enrolments[index]?.key === named);
      if (home) for (const keys of owners) if (keys !== home) keys[at] = 0;
      if (!owners.some((keys) => keys[at])) unmatchedOutcomes++;
    }
    return { name, series, owners };
  });
  const experiments = enrolments.map((enrolment, index) => {
    const own = shared.map((outcome) => ({ ...outcome, owners: outcome.owners[index] as Float64Array }));
    return experimentReport(
      enrolment,
      own.filter(({ owners }) => owners.some(Boolean)),
      options,
    );
  });
  return { experiments, unmatchedOutcomes };
}

function experimentReport(
  { name, by, all, touched, shadowed }: Enrolment,
  owned: { name: string; series: OutcomeSeries; owners: Float64Array }[],
  options: OutcomeOptions,
): ExperimentReport {
  const alpha = ALPHA / (UNIT_SETS.length * owned.length);
  const outcomes = owned.map(({ name, series, owners }): OutcomeReport => {
    const missingIsZero = series.yesOrNo && !options.recordedOnly?.includes(name);
    return {
      name,
      yesOrNo: series.yesOrNo,
      recordedOnly: !missingIsZero,
      lowerIsBetter: options.lowerIsBetter?.includes(name) ?? false,
      touched: touched.compare(series, owners, { alpha, missingIsZero, laterOnly: true }),
      all: all.compare(series, owners, { alpha, missingIsZero, laterOnly: false }),
    };
  });
  const overall = sampleRatio(all.entries());
  // Where a flag system gave no share, the touched units must still split as all of them do.
  const split = { touched: sampleRatio(touched.entries(), overall.observed), all: overall };
  const evidence = { by, sampleRatio: split, outcomes };
  return { name, verdict: conclude(evidence), ...evidence, switched: all.switched, shadowed };
}
