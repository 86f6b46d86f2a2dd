import type { BuildOptions, BuildReport } from '@restitch/phrasebook';
import { Command } from 'commander';
import { numberFrom } from '../number-option.js';
import { type Progress, progressBar } from '../progress.js';
import { pythonOptions } from '../trainer-options.js';

const SHOWN_VARIATIONS = 20;

export const buildCommand = pythonOptions(new Command('build'))
  .summary('build a phrasebook folder')
  .description('Build a phrasebook folder from a YAML grammar, or from examples with "text" and "intent".')
  .argument('<source>', 'a .yaml, .csv, .tsv or .jsonl file')
  .requiredOption('-o, --out <dir>', 'the folder to write')
  .option(
    '--matcher <name>',
    'hybrid, tfidf or linear; with an encoder, hybrid, neighbours or classifier; with Python, lstm, transformer, fine-tuned or lstm-hybrid',
    'hybrid',
  )
  .option('--encoder <name>', 'a sentence encoder: its hub name or its folder; or the model to fine-tune')
  .option('--language <code>', 'the language of the turns (default: from the source)')
  .option('--no-under-sampling', "keep the imbalance of a grammar's variations")
  .option('--no-ellipsis-corpus', "don't train on values joined to a context")
  .option('--no-fill', 'only join a fragment to its context, and never fill the context with it')
  .option(
    '--epochs <n>',
    "a network's passes over the rows (default: by their number)",
    numberFrom(0.001, 1000),
  )
  .option('--json', 'print the report as JSON')
  .addHelpText(
    'after',
    '\nExample:\n  restitch phrasebook build examples/abdominal-pain/interview.yaml --out book',
  )
  .action(async (source: string, flags: BuildOptions & { json?: boolean }): Promise<void> => {
    const { buildPhrasebook } = await import('@restitch/phrasebook');
    let bar: Progress | undefined;
    function onProgress(step: string, done: number, total: number): void {
      bar ??= progressBar(step, total);
      bar.update(done);
      if (done < total) return;
      bar.stop();
      bar = undefined;
    }
    const report = await buildPhrasebook(source, { ...flags, onProgress }).finally(() => bar?.stop());
    if (flags.json) console.log(JSON.stringify(report));
    else printReport(report, flags.out);
  });

function printReport(report: BuildReport, out: string): void {
  const { phrases, variations, rows, ellipsisRows, outOfScopeRows, shared } = report;
  console.log(`Built ${out}, version ${report.version}, language ${report.language ?? 'unknown'}.`);
  console.log(`${phrases} phrases with ${variations} variations.`);
  console.log(`Trained on ${rows} rows, ${ellipsisRows} ellipses and ${outOfScopeRows} out-of-scope rows.`);
  if (!report.guarded) {
    console.error(
      'No word lists for this language, so only digits are guarded. Give --language, or "words" in a grammar.',
    );
  }
  for (const { text, phrases: owners } of shared.slice(0, SHOWN_VARIATIONS)) {
    const names = owners.map((owner) => `"${owner.text}" (${owner.place})`).join(' and ');
    console.error(`Ambiguous: "${text}" belongs to ${names}`);
  }
  if (shared.length > SHOWN_VARIATIONS)
    console.error(`${shared.length} such variations in all; --json lists them.`);
}
