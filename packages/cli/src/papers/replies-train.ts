import type { Kind, Recipe } from '@restitch/lab/papers/replies/reply-model';
import { Argument, Command } from 'commander';
import { numberFrom } from '../number-option.js';
import { table } from '../table.js';
import { type TrainerFlags, trainerFrom, trainerOptions } from '../trainer-options.js';

export const trainBotCommand = trainerOptions(new Command('train-bot'))
  .summary('train an MMI generator or an SMN reranker')
  .description('Train a reply model on every change of speaker in the files. Run it again to resume.')
  .addArgument(new Argument('<kind>', 'which model').choices(['mmi', 'smn']))
  .argument(
    '<file...>',
    'JSON Lines: dialogues with "turns", or rows with "history", "text" and perhaps "reply"',
  )
  .requiredOption('--out <dir>', 'the folder to write')
  .option('--epochs <n>', 'passes over the data (default: as for the example bot)', numberFrom(0.001, 1000))
  .action(async (kind: Kind, files: string[], flags: TrainerFlags & Recipe): Promise<void> => {
    const { readExchanges } = await import('@restitch/lab/papers/replies/read-exchanges');
    const { trainReplyModel } = await import('@restitch/lab/papers/replies/train-reply-model');
    const exchanges = await readExchanges(files);
    const validations = await trainReplyModel(kind, exchanges, flags.out, trainerFrom(flags), flags);
    const lines = validations.map(({ corpus, turns, first }) => [corpus, String(turns), first]);
    console.log(`${table([['Held out', 'turns', 'first of ten'], ...lines])}\nWrote ${flags.out}`);
  });
