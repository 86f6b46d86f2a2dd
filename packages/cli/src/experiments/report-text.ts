import type { LogReport } from '@restitch/lab/experiments/report/report-logs';
import { reportNotes } from '@restitch/lab/experiments/report/report-notes';
import { table } from '../table.js';
import { outcomeTable, reasonTable, splitTable, timeSpan, trafficFacts } from './report-tables.js';

/** The summary that `restitch report` prints. */
export function reportText(report: LogReport): string {
  const { traffic, experiments } = report;
  const blocks = [
    timeSpan(traffic),
    table(trafficFacts(traffic)),
    table(reasonTable(traffic)),
    ...experiments.flatMap((experiment) => [
      `Experiment "${experiment.name}", assigned by ${experiment.by}`,
      table(splitTable(experiment)),
      ...experiment.outcomes.map((outcome) => table(outcomeTable(experiment, outcome))),
      `${experiment.verdict.headline}.\n${experiment.verdict.detail}`,
    ]),
    reportNotes(report).join('\n'),
  ];
  // Names and faults come from the logs, and must not reach the terminal as escape sequences.
  return blocks
    .filter(Boolean)
    .join('\n\n')
    .replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}
