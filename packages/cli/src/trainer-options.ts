import { resolve } from 'node:path';
import { type Trainer, trainerOf } from '@restitch/lab/papers/fit';
import type { Command } from 'commander';
import { numberFrom } from './number-option.js';

export interface TrainerFlags {
  out: string;
  work?: string;
  python: string;
  seed: number;
}

export function pythonOptions(command: Command): Command {
  return command
    .option('--work <dir>', 'where examples and checkpoints go (default: the path of --out plus ".work")')
    .option('--python <path>', 'a Python with training/requirements.txt installed', 'python3');
}

/** Adds the flags that `trainerFrom` reads, but for `--out`. */
export function trainerOptions(command: Command): Command {
  return pythonOptions(command).option(
    '--seed <n>',
    'the same seed and data give the same weights',
    numberFrom(0, 2 ** 31, { whole: true }),
    1,
  );
}

export function trainerFrom({ out, work = `${resolve(out)}.work`, python }: TrainerFlags): Trainer {
  return trainerOf(work, python);
}
