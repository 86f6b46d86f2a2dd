import { basename, resolve } from 'node:path';
import { packageFile } from '@restitch/lab/package-file';
import type { TrainOptions } from '@restitch/lab/train/train';
import { Command } from 'commander';
import { numberFrom } from '../number-option.js';
import { progressBar } from '../progress.js';
import { readSources } from '../read-sources.js';
import { table } from '../table.js';
import { trainerOptions } from '../trainer-options.js';

type Flags = Omit<TrainOptions, 'sources' | 'script' | 'track' | 'log' | 'work' | 'name'> & {
  work?: string;
  name?: string;
};

export const trainCommand = trainerOptions(new Command('train'))
  .summary('train a model folder from labelled rows')
  .description(
    'Train a model folder from rows with "history", "text" and "restored". Run it again to resume.',
  )
  .argument('<file...>', 'JSON Lines rows; FILE@3 counts each row three times, FILE@0.5 takes half')
  .requiredOption('--out <dir>', 'the model folder to write')
  .option('--language <code>', 'ISO 639-1 code of the rows', 'en')
  .option('--name <name>', "the model's name in decisions (default: the folder's)")
  .option('--encoder <name>', 'a BERT-type model on the Hugging Face hub or in a folder (default: a MiniLM)')
  .option('--vocabulary <name>', "for a teacher, its pupil's encoder (default: its own)")
  .option('--layers <n>', 'how many of its layers to keep', numberFrom(1, 24, { whole: true }), 6)
  .option('--connectors <word...>', 'words that the model may add without copying them')
  .option('--from <dir>', "go on from an earlier run's work folder, with its encoder and connectors")
  .option(
    '--prune <millions>',
    "first prune the encoder's layers to this many weights, for speed; best with --teacher",
    numberFrom(0.01, 1000),
  )
  .option('--teacher <dir>', 'imitate the model of this work folder, on the rows and on turns made from them')
  .option('--epochs <n>', 'passes over the rows', numberFrom(0.001, 1000), 1)
  .option('--batch <n>', 'tokens a step; a GPU wants 16384', numberFrom(256, 2 ** 20, { whole: true }), 2048)
  .option('--rate <n>', 'peak learning rate', numberFrom(1e-7, 0.1), 2e-4)
  .option('--validation <share>', 'share of dialogues held out for calibration', numberFrom(0, 0.5), 0.05)
  .action(async (files: string[], flags: Flags): Promise<void> => {
    const { train } = await import('@restitch/lab/train/train');
    const sources = await readSources(files);

    const out = resolve(flags.out);
    const { work = `${out}.work`, name = basename(out) } = flags;
    const script = packageFile('training/main.py');
    const validations = await train({
      ...flags,
      sources,
      work,
      name,
      script,
      track: progressBar,
      log: console.error,
    });
    console.log(
      table([
        ['Held-out rows', 'rows', 'best EM', 'f1', 'BLEU', 'false rewrites', 'default EM', 'false rewrites'],
        ...validations.map(({ name, rows, bestGuess, byDefault }) => [
          ...[name, String(rows), bestGuess.em, bestGuess.restoration[0]?.f ?? null, bestGuess.bleu],
          ...[bestGuess.falseRewrites, byDefault.em, byDefault.falseRewrites],
        ]),
      ]),
    );
    console.log(`Wrote ${flags.out}`);
  });
