import { KINDS, type Kind } from '@restitch/lab/papers/restorers/kinds';
import { Command, Option } from 'commander';
import { numberFrom } from '../number-option.js';
import { readSources } from '../read-sources.js';
import { type TrainerFlags, trainerFrom, trainerOptions } from '../trainer-options.js';
import { picker } from './paper-restitch.js';

interface Flags extends TrainerFlags {
  kinds: Kind[];
  epochs: number;
}

export const restorersCommand = trainerOptions(new Command('restorers'))
  .summary("train Pan et al.'s four restorers")
  .description('Train Syntactic, Seq2Seq, Pointer and PAC, a folder each. Run it again to resume.')
  .argument('<file...>', 'Chinese rows; FILE@3 counts each row three times, FILE@0.5 takes half')
  .requiredOption('--out <dir>', 'where the folders go')
  .addOption(
    new Option('--kinds <kind...>', 'which to train').choices(Object.keys(KINDS)).default(Object.keys(KINDS)),
  )
  .option('--epochs <n>', 'passes over the rows', numberFrom(0.001, 1000), 3.5)
  .action(async (files: string[], flags: Flags): Promise<void> => {
    const { trainRestorers } = await import('@restitch/lab/papers/restorers/train-restorers');
    const sources = await readSources(files);
    const picks = picker();
    await trainRestorers({ ...flags, ...trainerFrom(flags), sources, picker: picks, log: console.error });
    await picks.close?.();
    console.log(`Wrote ${flags.out}`);
  });
