import type { Evaluation, LabelledTurn, PhrasebookOptions } from '@restitch/phrasebook';
import { Command } from 'commander';
import { reportFault } from '../report-fault.js';
import { table } from '../table.js';
import { bookOptions } from './book-options.js';
import { readTurns } from './read-turns.js';

export const evalCommand = bookOptions(new Command('eval'))
  .summary('score a phrasebook on labelled rows')
  .description(
    'Score rows with "text", the right "phrase" or "intent" (null if out of scope), and optional "history" and "elliptical".',
  )
  .option('--json', 'print the scores as JSON, as shares from 0 to 1')
  .addHelpText(
    'after',
    '\nExample:\n  restitch phrasebook eval book examples/abdominal-pain/pairs.test.jsonl',
  )
  .action(
    async (folder: string, file: string, flags: PhrasebookOptions & { json?: boolean }): Promise<void> => {
      const { evaluatePhrasebook, loadPhrasebook } = await import('@restitch/phrasebook');
      const book = await loadPhrasebook(folder, flags);
      const evaluation = await evaluatePhrasebook(book, labelledTurns(file, new Set(book.phrases)));
      await book.close();
      if (!evaluation.all && !evaluation.outOfScope) throw new Error(`${file}: no row to score`);
      if (flags.json) console.log(JSON.stringify(evaluation));
      else printEvaluation(evaluation);
    },
  );

async function* labelledTurns(file: string, phrases: Set<string>): AsyncGenerator<LabelledTurn> {
  for await (const { place, turn } of readTurns(file)) {
    if (!turn) continue;
    const { text, history, elliptical } = turn;
    const label = 'phrase' in turn ? turn.phrase : turn.intent;
    if (label === undefined) {
      reportFault(`${place}: the row needs its right "phrase" or "intent", or null if it is out of scope`);
      continue;
    }
    const phrase = String(label ?? '').trim() || null;
    if (phrase !== null && !phrases.has(phrase))
      reportFault(`${place}: "${phrase}" is not in the phrasebook, and counts as an error`);
    yield { text, history, phrase, elliptical: typeof elliptical === 'boolean' ? elliptical : undefined };
  }
}

const MEASURES = {
  sentenceErrorRate: 'sentence error rate %',
  declined: 'declined %',
  precision: 'macro precision %',
  recall: 'macro recall %',
  f1: 'macro F1 %',
} as const;

function printEvaluation({
  elliptical,
  all,
  outOfScope,
  detectorAccuracy,
  calibrationError,
  confusions,
}: Evaluation): void {
  const columns = [elliptical, all];
  const measures = Object.entries(MEASURES) as [keyof typeof MEASURES, string][];
  console.log(
    table([
      ['', 'elliptical', 'all'],
      ['in-scope turns', ...columns.map((scores) => String(scores?.turns ?? 0))],
      ...measures.map(([key, label]) => [label, ...columns.map((scores) => scores && 100 * scores[key])]),
    ]),
  );
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  console.log(`\nCalibration error: ${percent(calibrationError)}`);
  if (detectorAccuracy !== null) console.log(`Ellipsis detector: ${percent(detectorAccuracy)} right`);
  if (outOfScope)
    console.log(`Out of scope: ${percent(outOfScope.declined)} of ${outOfScope.turns} declined`);
  if (confusions.length > 0) console.log('\nTop confusions (expected → given):');
  for (const { count, expected, given, example } of confusions) {
    console.log(
      `${String(count).padStart(5)}  ${expected ?? '(out of scope)'} → ${given ?? '(declined)'}, as in ${JSON.stringify(example)}`,
    );
  }
}
