import type { OutcomeReport } from './experiment-reports.js';

type Scale = Pick<OutcomeReport, 'yesOrNo'>;

const COUNT = new Intl.NumberFormat('en');
const NUMBER = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 2,
  maximumFractionDigits: 2,
  roundingPriority: 'morePrecision',
} as Intl.NumberFormatOptions);

/** A rare outcome gets more digits, or all its figures would read 0.0. */
function hundredths(share: number): string {
  return (100 * share).toFixed(share !== 0 && Math.abs(share) < 0.0005 ? 3 : 1);
}

/** How figures are written, in verdicts, in the terminal and on the page alike. */
export const figures = {
  count: (count: number): string => COUNT.format(count),
  percent: (share: number): string => `${hundredths(share)}%`,
  ms: (ms: number): string => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`,
  time: (time: number): string => new Date(time).toISOString().replace('T', ' ').slice(0, -5),
  mean: (mean: number, { yesOrNo }: Scale): string => (yesOrNo ? figures.percent(mean) : NUMBER.format(mean)),
  /** In percentage points for a yes-or-no outcome, where an early interval may reach past the possible. */
  change: (change: number, { yesOrNo }: Scale): string =>
    (change > 0 ? '+' : '') +
    (yesOrNo ? hundredths(Math.max(-1, Math.min(1, change))) : NUMBER.format(change)),
  lift: (lift: number, scale: Scale): string =>
    figures.change(lift, scale) + (scale.yesOrNo ? ' points' : ''),
  interval: (interval: number[], scale: Scale): string =>
    interval.map((end) => figures.change(end, scale)).join(' to '),
};
