import type { OutcomeReport } from '@restitch/lab/experiments/report/experiment-reports';
import { figures } from '@restitch/lab/experiments/report/figures';
import type { TrafficReport, TrafficSummary } from '@restitch/lab/experiments/report/traffic';

export interface Series {
  label: string;
  data: (number | null)[];
}

/** What a chart shows. The page's script decides how. */
export interface ChartSpec {
  title: string;
  /** A band's series are an estimate and the two ends of its interval. Bars are stacked. */
  kind: 'line' | 'bar' | 'band';
  labels: string[];
  series: Series[];
}

const DAY_MS = 86_400_000;
/** Rarer reasons are charted together. */
const CHARTED_REASONS = 5;

/** Times in UTC, to the second, the minute or the day, as their span needs. */
function timeLabels(points: readonly { time: number }[]): string[] {
  const span = (points.at(-1)?.time ?? 0) - (points[0]?.time ?? 0);
  const [start, end] = span < DAY_MS / 24 ? [11, 19] : span < 36 * DAY_MS ? [5, 16] : [0, 10];
  return points.map(({ time }) => figures.time(time).slice(start, end));
}

export function liftChart({ name, yesOrNo, touched }: OutcomeReport, by: string): ChartSpec {
  const scale = yesOrNo ? 100 : 1;
  const points = touched.trail.flatMap(({ time, lift, interval }) =>
    lift !== null && interval ? [{ time, values: [lift, ...interval] }] : [],
  );
  return {
    title: `Lift in “${name}”${yesOrNo ? ', in points,' : ''} as touched ${by}s came in`,
    kind: 'band',
    labels: timeLabels(points),
    series: ['Lift', 'Low end', 'High end'].map((label, at) => ({
      label,
      data: points.map(({ values }) => scale * (values[at] ?? 0)),
    })),
  };
}

export function trafficCharts({ periods, reasons, confidences }: TrafficReport): ChartSpec[] {
  const labels = timeLabels(periods);
  const over = (label: string, value: (period: TrafficSummary) => number | null): Series => ({
    label,
    data: periods.map(value),
  });
  const turnsWith = (label: string, wanted: (reason: string) => boolean): Series =>
    over(label, (period) =>
      period.reasons.reduce((sum, [reason, turns]) => sum + (wanted(reason) ? turns : 0), 0),
    );
  const charted = [...new Set(['restored', ...reasons.map(([reason]) => reason)])].slice(0, CHARTED_REASONS);
  const byReason = charted.map((name) => turnsWith(name, (reason) => reason === name));
  const others = turnsWith('others', (reason) => !charted.includes(reason));
  const steps = confidences.restored.length;
  return [
    {
      title: 'Restoration rate, in % of turns',
      kind: 'line',
      labels,
      series: [
        over('Restored or would-be', ({ restored, turns }) => (100 * restored) / turns),
        over('Applied', ({ applied, turns }) => (100 * applied) / turns),
      ],
    },
    {
      title: 'Turns by reason',
      kind: 'bar',
      labels,
      series: others.data.some(Boolean) ? [...byReason, others] : byReason,
    },
    {
      title: 'Confidence of restorations',
      kind: 'line',
      labels,
      series: [over('Mean', ({ confidence }) => confidence)],
    },
    {
      title: 'Latency, in ms',
      kind: 'line',
      labels,
      series: (['p50', 'p95', 'p99'] as const).map((key) => over(key, ({ ms }) => ms[key])),
    },
    {
      title: 'Rewrites by confidence',
      kind: 'bar',
      labels: confidences.restored.map((_, step) => (step / steps).toFixed(2)),
      series: [
        { label: 'Restored', data: confidences.restored },
        { label: 'Below the threshold', data: confidences.unsure },
      ],
    },
  ];
}
