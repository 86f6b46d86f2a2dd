import { figures } from './figures.js';
import type { LogReport } from './report-logs.js';

/** What a reader should know about the logs before relying on the report. */
export function reportNotes({ counts, skipped, experiments }: LogReport): string[] {
  const notes: [count: number, label: string][] = [
    [counts.duplicates, 'Duplicate events, counted once'],
    [counts.dropped, 'Lines that the bots could not write'],
    [
      experiments.length && counts.unmatchedOutcomes,
      'Outcomes left out, with no turn in an experiment before them',
    ],
    ...experiments.flatMap(({ name, by, switched, shadowed }): [number, string][] => [
      [
        switched,
        `${by === 'user' ? 'Users' : 'Sessions'} seen in both arms of "${name}", counted in their first`,
      ],
      [shadowed, `Restorations that shadow mode kept from the restored arm of "${name}"`],
    ]),
    [skipped.count, 'Unreadable lines, skipped'],
  ];
  const counted = notes.filter(([count]) => count > 0);
  return [...counted.map(([count, label]) => `${label}: ${figures.count(count)}`), ...skipped.first];
}
