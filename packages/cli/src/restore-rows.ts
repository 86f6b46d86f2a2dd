import type { Decision, Restitch } from '@restitch/core';
import type { Row } from '@restitch/lab/rows/row';
import { progressBar } from './progress.js';

/** One at a time, so that no turn's latency holds another's. */
export async function restoreRows(
  restitch: Restitch,
  rows: readonly Row[],
  label: string,
): Promise<Decision[]> {
  const decisions: Decision[] = [];
  const bar = progressBar(label, rows.length);
  for (const { history, text } of rows) bar.update(decisions.push(await restitch.restore({ history, text })));
  bar.stop();
  return decisions;
}
