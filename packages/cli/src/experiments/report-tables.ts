import {
  type ExperimentReport,
  type OutcomeReport,
  UNIT_SETS,
  type UnitSet,
} from '@restitch/lab/experiments/report/experiment-reports';
import { figures } from '@restitch/lab/experiments/report/figures';
import type { TrafficReport } from '@restitch/lab/experiments/report/traffic';

// The report's tables as text, heading row first, for the terminal and the page alike.

const NONE = '-';

export function outcomeTable({ by }: ExperimentReport, outcome: OutcomeReport): string[][] {
  const row = (set: UnitSet): string[] => {
    const { units, means, lift, interval } = outcome[set];
    return [
      `${set} ${by}s`,
      figures.count(units.control + units.restored),
      means ? figures.mean(means.control, outcome) : NONE,
      means ? figures.mean(means.restored, outcome) : NONE,
      lift === null ? NONE : figures.lift(lift, outcome),
      interval ? figures.interval(interval, outcome) : NONE,
    ];
  };
  const title = outcome.name + (outcome.lowerIsBetter ? ' (lower is better)' : '');
  const counted = outcome.recordedOnly ? 'With a value' : 'Count';
  return [[title, counted, 'Control', 'Restored', 'Lift', '95% interval'], ...UNIT_SETS.map(row)];
}

export function splitTable({ by, sampleRatio }: ExperimentReport): string[][] {
  const row = (set: UnitSet): string[] => {
    const { units, observed, expected, skewed } = sampleRatio[set];
    return [
      `${set} ${by}s`,
      figures.count(units.control),
      figures.count(units.restored),
      observed === null ? NONE : figures.percent(observed),
      ...(expected === null ? [NONE, NONE] : [figures.percent(expected), skewed ? 'skewed' : 'passed']),
    ];
  };
  return [['Sample ratio', 'Control', 'Restored', 'Share', 'Expected', 'Check'], ...UNIT_SETS.map(row)];
}

export function reasonTable({ reasons, turns }: TrafficReport): string[][] {
  const rows = reasons.map(([reason, count]) => [
    reason,
    figures.count(count),
    figures.percent(count / turns),
  ]);
  return [['Reason', 'Turns', 'Share'], ...rows];
}

/** Label and value, with no heading row. */
export function trafficFacts({ turns, restored, applied, kept, confidence, ms }: TrafficReport): string[][] {
  const choices = kept.original + kept.restored;
  return [
    ['Turns', figures.count(turns)],
    ['Restoration rate', figures.percent(restored / (turns || 1))],
    ['Restorations applied', `${figures.count(applied)} of ${figures.count(restored)}`],
    ...(choices
      ? [['Restored replies kept', `${figures.count(kept.restored)} of ${figures.count(choices)}`]]
      : []),
    ['Mean confidence', confidence?.toFixed(2) ?? NONE],
    ['Median latency', turns ? figures.ms(ms.p50) : NONE],
    ['95th percentile', turns ? figures.ms(ms.p95) : NONE],
  ];
}

export function timeSpan({ from, to }: TrafficReport): string {
  return from === null || to === null ? 'No turns' : `${figures.time(from)} to ${figures.time(to)} UTC`;
}
