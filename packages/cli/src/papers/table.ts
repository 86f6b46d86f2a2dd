import { join } from 'node:path';
import type { Restitch } from '@restitch/core';
import { KINDS } from '@restitch/lab/papers/restorers/kinds';
import { loadRows } from '@restitch/lab/rows/read-rows';
import type { Row } from '@restitch/lab/rows/row';
import { bleu } from '@restitch/lab/scores/bleu';
import { percentile } from '@restitch/lab/scores/percentile';
import { score } from '@restitch/lab/scores/score';
import { Command } from 'commander';
import { restitchFrom } from '../model-options.js';
import { repeatable } from '../repeatable.js';
import { reportFault } from '../report-fault.js';
import { restoreRows } from '../restore-rows.js';
import { table } from '../table.js';
import { paperRestitch } from './paper-restitch.js';

const COLUMNS = 'p1 r1 f1 p2 r2 f2 p3 r3 f3 B1 B2 R1 R2 EM'.split(' ');

export const tableCommand = new Command('table')
  .summary("print Pan et al.'s Table 3 for their restorers and ours")
  .description("Score the best guess of each of the paper's restorers and of our model, with latency.")
  .argument('<dir>', 'what "restitch papers restorers" wrote')
  .argument('<file>', 'Chinese rows with "history", "text" and "restored"')
  .option('--model <dir>', 'your own Chinese model folder, also as the pick stage', repeatable)
  .action(async (folder: string, file: string, { model }: { model?: string[] }): Promise<void> => {
    const rows = await loadRows(file, { labelled: true, onFault: reportFault });
    if (rows.length === 0) throw new Error(`${file}: no rows to score`);
    const flags = { model, language: 'zh', threshold: 0 };
    const systems = new Map<string, Restitch>();
    for (const [kind, { title }] of Object.entries(KINDS))
      systems.set(title, await paperRestitch(join(folder, kind), flags));
    systems.set('Restitch', restitchFrom(flags));

    const lines = [];
    for (const [title, restitch] of systems) {
      await restitch.ready();
      const decisions = await restoreRows(restitch, rows, title);
      await restitch.close();
      const failed = decisions.find(({ reason }) => reason === 'error' || reason === 'unavailable');
      if (failed) throw new Error(`${title} failed: ${failed.detail}`);
      const times = decisions.map(({ ms }) => ms);
      const outputs = decisions.map(({ restored }) => restored);
      lines.push([title, ...scoreLine(rows, outputs), percentile(times, 0.5), percentile(times, 0.95)]);
    }
    console.log(table([['', ...COLUMNS, 'p50 ms', 'p95 ms'], ...lines]));
  });

function scoreLine(rows: Row[], outputs: string[]): number[] {
  const { restoration, rouge1, rouge2, em } = score(rows, outputs);
  const references = rows.map(({ restored }) => restored);
  const bleus = [1, 2].map((order) => bleu(outputs, references, order));
  return [...restoration.flatMap(({ p, r, f }) => [p, r, f]), ...bleus, rouge1, rouge2, em];
}
