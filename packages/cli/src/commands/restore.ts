import { readRows } from '@restitch/lab/rows/read-rows';
import { Command } from 'commander';
import { type ModelFlags, modelOptions, restitchFrom } from '../model-options.js';
import { reportFault } from '../report-fault.js';
import { writeLine } from '../write-line.js';

export const restoreCommand = modelOptions(new Command('restore'))
  .summary('restore rows, one decision a line')
  .description('Read JSON Lines rows with "history" and "text", and write one decision a line, in order.')
  .argument('[file]', 'the rows; - is standard input', '-')
  .addHelpText(
    'after',
    `
A decision's "row" is its row's id, or else its file and line. A bad row is named on standard
error and skipped, and the exit status is then 1.

Example:
  echo '{"history":[{"role":"user","text":"How big is Oslo?"}],"text":"and Rome?"}' | restitch restore`,
  )
  .action(async (file: string, flags: ModelFlags): Promise<void> => {
    const restitch = restitchFrom(flags);
    for await (const { id, history, text } of readRows(file, { labelled: false, onFault: reportFault })) {
      const decision = await restitch.restore({ history, text });
      if (decision.reason === 'unavailable' || decision.reason === 'error')
        reportFault(`${id}: ${decision.detail}`);
      await writeLine({ row: id, ...decision });
    }
    await restitch.close();
  });
