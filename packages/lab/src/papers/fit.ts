import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../package-file.js';
import { runPython } from '../train/run-python.js';

export interface Trainer {
  /** A Python with training/requirements.txt installed. */
  python: string;
  /** training/paper.py */
  script: string;
  /** Holds examples and checkpoints. The same call resumes from it. */
  work: string;
}

export interface Schedule {
  epochs: number;
  batch: number;
  /** The peak learning rate. */
  rate: number;
  seed: number;
}

/** The ids that go in, and the ids that should come out. */
export type Example = [input: number[], output: number[]];

export function trainerOf(work: string, python = 'python3'): Trainer {
  return { python, work, script: packageFile('training/paper.py') };
}

/** Runs a step of training/papers/`module`.py. */
export function runStep(module: string, step: string, job: object, { python, script, work }: Trainer): void {
  mkdirSync(work, { recursive: true });
  writeFileSync(join(work, 'job.json'), JSON.stringify(job));
  runPython(python, script, module, step, work);
}

/** Fits a network, going on from the work folder's checkpoint if that has the same job and examples. */
export function fit(module: string, job: Schedule, examples: Example[], trainer: Trainer): void {
  if (examples.length === 0) throw new Error('no row is left to train on');
  const { work } = trainer;
  const text = JSON.stringify(examples);
  const run = hash('sha256', JSON.stringify([module, job]) + text);
  const stamp = join(work, 'run');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== run) {
    mkdirSync(work, { recursive: true });
    for (const stale of [stamp, join(work, 'checkpoint.pt')]) rmSync(stale, { force: true });
    writeFileSync(join(work, 'examples.json'), text);
    writeFileSync(stamp, run);
  }
  runStep(module, 'train', job, trainer);
}
