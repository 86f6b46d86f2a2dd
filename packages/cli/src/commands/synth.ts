import type { Row } from '@restitch/lab/rows/row';
import { Command } from 'commander';
import { numberFrom } from '../number-option.js';
import { reportFault } from '../report-fault.js';
import { writeLine } from '../write-line.js';

interface Flags {
  language: string;
  count: number;
  seed: number;
  unlabelled?: string;
  deleteFrom?: string[];
}

export const synthCommand = new Command('synth')
  .summary('generate training rows')
  .description('Write model-labelled training rows to standard output, as JSON Lines.')
  .option('--language <code>', 'en or zh', 'en')
  .option('--count <n>', 'the most rows to write', numberFrom(1, 1e8, { whole: true }), 20_000)
  .option('--seed <n>', 'the same seed gives the same rows', numberFrom(0, 2 ** 31, { whole: true }), 1)
  .option(
    '--unlabelled <dir>',
    'a folder of dialogues and requests to make rows from, beside the bundled scripts',
  )
  .option(
    '--delete-from <file...>',
    'instead make Chinese pretraining rows, by deleting words from the turns of these rows and of --unlabelled',
  )
  .action(async ({ deleteFrom, ...options }: Flags): Promise<void> => {
    const { synthesize, synthesizeDeletions } = await import('@restitch/lab/synth/synthesize');
    const { loadRows } = await import('@restitch/lab/rows/read-rows');
    const given: Row[][] = [];
    for (const file of deleteFrom ?? [])
      given.push(await loadRows(file, { labelled: true, onFault: reportFault }));
    const rows = deleteFrom
      ? await synthesizeDeletions({ ...options, rows: given.flat() })
      : synthesize(options);
    for await (const row of rows) await writeLine(row);
  });
