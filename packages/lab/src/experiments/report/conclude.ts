import { LEAST_UNITS_PER_ARM } from '../statistics/lift.js';
import type { ExperimentReport, OutcomeReport, UnitSet } from './experiment-reports.js';
import { figures } from './figures.js';

export interface Conclusion {
  result: keyof typeof HEADLINES;
  headline: string;
  detail: string;
}

type Evidence = Pick<ExperimentReport, 'by' | 'sampleRatio' | 'outcomes'>;

const HEADLINES = {
  better: 'Restoration helps',
  worse: 'Restoration hurts',
  mixed: 'Restoration helps some outcomes and hurts others',
  'no-difference': 'Restoration makes no difference that matters',
  'not-enough-data': 'Not enough data yet',
  skewed: 'The split is skewed, so the results cannot be trusted',
} as const;

/** A lift within this part of the control arm's mean is too small to wait for. */
const NEGLIGIBLE = 0.02;

/** Which way an outcome has surely moved, if it has. */
function direction(outcome: OutcomeReport, set: UnitSet): 'better' | 'worse' | undefined {
  const [low, high] = outcome[set].interval ?? [0, 0];
  if (low <= 0 && high >= 0) return undefined;
  return low > 0 === outcome.lowerIsBetter ? 'worse' : 'better';
}

/** The verdict on an experiment, in plain words. */
export function conclude(evidence: Evidence): Conclusion {
  const [result, detail] = weigh(evidence);
  return { result, headline: HEADLINES[result], detail };
}

function weigh({ by, sampleRatio, outcomes }: Evidence): [Conclusion['result'], string] {
  for (const set of ['all', 'touched'] as const) {
    const { skewed, observed, expected } = sampleRatio[set];
    if (!skewed) continue;
    const cause =
      set === 'all'
        ? 'Look for a missing log, dropped lines, or a flag system with another share.'
        : 'Look for timeouts or dropped lines in one arm.';
    const [found, due] = [observed, expected].map((share) => figures.percent(share ?? 0));
    return ['skewed', `${found} of ${set} ${by}s are in the restored arm, where ${due} belong. ${cause}`];
  }

  const describe = (outcome: OutcomeReport, set: UnitSet): string => {
    const { lift, interval } = outcome[set];
    if (lift === null || !interval) {
      return `"${outcome.name}" needs ${LEAST_UNITS_PER_ARM} touched ${by}s in each arm, and values that differ.`;
    }
    const range = figures.interval(interval, outcome);
    return `Over ${set} ${by}s, "${outcome.name}" moved by ${figures.lift(lift, outcome)} (${range}).`;
  };
  const moved = outcomes.flatMap((outcome) => {
    const set = direction(outcome, 'touched') ? 'touched' : 'all';
    const way = direction(outcome, set);
    return way ? [{ way, sentence: describe(outcome, set) }] : [];
  });
  const [first] = moved;
  if (first) {
    const agreed = moved.every(({ way }) => way === first.way);
    return [agreed ? first.way : 'mixed', moved.map(({ sentence }) => sentence).join(' ')];
  }

  if (outcomes.length === 0) return ['not-enough-data', `No outcome has been recorded for its ${by}s.`];
  const sentences = outcomes.map((outcome) => describe(outcome, 'touched')).join(' ');
  const settled = outcomes.every(({ touched: { interval, means } }) =>
    interval?.every((end) => Math.abs(end) <= NEGLIGIBLE * Math.abs(means?.control ?? 0)),
  );
  return settled
    ? ['no-difference', sentences]
    : ['not-enough-data', `${sentences} Keep the experiment running.`];
}
