import type { Decision } from '@restitch/core';
import { loadRows } from '@restitch/lab/rows/read-rows';
import type { Row } from '@restitch/lab/rows/row';
import { percentile } from '@restitch/lab/scores/percentile';
import { type Scores, score } from '@restitch/lab/scores/score';
import { type CurvePoint, thresholdCurve } from '@restitch/lab/scores/threshold-curve';
import { sameWords } from '@restitch/lab/scores/tokens';
import { asksLlm } from '@restitch/llm';
import { Command } from 'commander';
import { type ModelFlags, modelOptions, restitchFrom } from '../model-options.js';
import { paperRestitch } from '../papers/paper-restitch.js';
import { reportFault } from '../report-fault.js';
import { restoreRows } from '../restore-rows.js';
import { table } from '../table.js';
import { writeLine } from '../write-line.js';
import { evalRetrieval } from './eval-retrieval.js';

interface Flags extends ModelFlags {
  json?: boolean;
  errors?: boolean;
  passages?: string;
  paper?: string;
}

interface Result {
  file: string;
  rows: number;
  restitch: Scores;
  copy: Scores;
  latencyMs: { p50: number; p95: number };
  reasons: Record<string, number>;
  /** The percentage of turns that the hybrid restorer would send to its LLM. */
  sentToLlm: number;
  curve: CurvePoint[];
}

export const evalCommand = modelOptions(new Command('eval'))
  .summary('score the model on labelled rows')
  .description('Score restorations against each row\'s "restored", beside the baseline that copies the turn.')
  .argument('<file...>', 'JSON Lines rows with "history", "text" and "restored"')
  .option('--passages <file>', 'also score retrieval: rows name their "relevant" ids among these passages')
  .option('--paper <dir>', 'score a restorer that "restitch papers restorers" wrote')
  .option('--json', 'print the scores as JSON')
  .option('--errors', 'in place of scores, list each row that misses its reference, as JSON Lines')
  .action(async (files: string[], flags: Flags): Promise<void> => {
    const restitch = await (flags.paper ? paperRestitch(flags.paper, flags) : restitchFrom(flags));
    await restitch.ready();
    const results: (Result & { retrieval?: unknown })[] = [];
    for (const file of files) {
      const rows = await loadRows(file, { labelled: true, onFault: reportFault });
      if (rows.length === 0) {
        reportFault(`${file}: no rows to score`);
        continue;
      }
      const decisions = await restoreRows(restitch, rows, file);
      if (flags.errors) {
        await listErrors(rows, decisions);
        continue;
      }
      const result = summarise(file, rows, decisions);
      const outputs = decisions.map((decision) => decision.restored);
      const retrieval = flags.passages
        ? await evalRetrieval({ rows, outputs, passagesFile: flags.passages })
        : undefined;
      results.push({ ...result, retrieval: retrieval?.json });
      if (!flags.json) console.log(describe(result) + (retrieval ? `\n${retrieval.text}\n` : ''));
    }
    if (flags.json && !flags.errors) console.log(JSON.stringify(results, null, 2));
    await restitch.close();
  });

async function listErrors(rows: Row[], decisions: Decision[]): Promise<void> {
  for (const [at, { id, history, text, restored }] of rows.entries()) {
    const { restored: output, reason, confidence, candidate } = decisions[at] as Decision;
    if (sameWords(output, restored)) continue;
    await writeLine({ id, text, restored, output, reason, confidence, candidate: candidate?.text, history });
  }
}

function summarise(file: string, rows: Row[], decisions: Decision[]): Result {
  const times = decisions.map((decision) => decision.ms);
  const reasons: Result['reasons'] = {};
  for (const { reason } of decisions) reasons[reason] = (reasons[reason] ?? 0) + 1;
  return {
    file,
    rows: rows.length,
    restitch: score(
      rows,
      decisions.map((decision) => decision.restored),
    ),
    copy: score(
      rows,
      rows.map((row) => row.text),
    ),
    latencyMs: { p50: percentile(times, 0.5), p95: percentile(times, 0.95) },
    reasons,
    sentToLlm: (100 * decisions.filter(asksLlm).length) / rows.length,
    curve: thresholdCurve(rows, decisions),
  };
}

function describe({ file, rows, restitch, copy, latencyMs, reasons, sentToLlm, curve }: Result): string {
  const line = (
    name: string,
    pick: (scores: Scores) => number | null | undefined,
  ): (string | number | null)[] => [name, pick(restitch) ?? null, pick(copy) ?? null];
  const scores = table([
    ['', 'Restitch', 'copy'],
    line('EM', (s) => s.em),
    line('false rewrites', (s) => s.falseRewrites),
    line('turns changed', (s) => s.changed),
    ...[0, 1, 2].flatMap((n) =>
      (['p', 'r', 'f'] as const).map((key) => line(`${key}${n + 1}`, (s) => s.restoration[n]?.[key])),
    ),
    line('BLEU', (s) => s.bleu),
    line('ROUGE-1', (s) => s.rouge1),
    line('ROUGE-2', (s) => s.rouge2),
    line('ROUGE-L', (s) => s.rougeL),
  ]);
  const thresholds = table([
    ['threshold', 'coverage', 'precision', 'false rewrites'],
    ...curve.map((point) => [String(point.threshold), point.coverage, point.precision, point.falseRewrites]),
  ]);
  const counts = Object.entries(reasons).sort((a, b) => b[1] - a[1]);
  return [
    `${file}: ${rows} rows`,
    `${scores}\n`,
    `${thresholds}\n`,
    `Latency: p50 ${latencyMs.p50.toFixed(1)} ms, p95 ${latencyMs.p95.toFixed(1)} ms`,
    `A hybrid would ask its LLM on ${sentToLlm.toFixed(1)}% of turns`,
    `Reasons: ${counts.map(([reason, count]) => `${reason} ${count}`).join(', ')}\n`,
  ].join('\n');
}
