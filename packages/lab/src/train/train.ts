import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Manifest, MODEL_FORMAT, Vocabulary } from '@restitch/core/model';
import { LEAST_THRESHOLD, UNCALIBRATED } from './calibrate.js';
import { type JobOptions, planJob } from './job.js';
import { runPython } from './run-python.js';
import { isValidation } from './split.js';
import { type Validation, validate } from './validate.js';
import { type Source, type Track, writeExamples } from './write-examples.js';

export interface TrainOptions extends JobOptions {
  sources: Source[];
  out: string;
  /** Holds examples and checkpoints. The same command resumes from it. */
  work: string;
  name: string;
  epochs: number;
  /** The share of dialogues held out for calibration. */
  validation: number;
  python: string;
  /** training/main.py */
  script: string;
  track: Track;
  log(message: string): void;
}

/** Takes labelled rows to a model folder, and returns its scores on each source's held-out rows. */
export async function train(options: TrainOptions): Promise<Validation[]> {
  const { out, work, from, teacher, name, language, epochs, seed, python, script, track, log } = options;
  const part = (held: boolean): Source[] =>
    options.sources.map((source) => ({
      ...source,
      rows: source.rows.filter((row) => isValidation(row, options.validation) === held),
    }));
  const sources = part(false);

  const job = planJob(options, sources);
  const { window, connectors } = job;
  const earlier = [from, teacher].map((folder) => folder && readFileSync(join(folder, 'run'), 'utf8'));
  const print = createHash('sha256').update(JSON.stringify([job, epochs, earlier]));
  for (const { rows, weight } of sources) for (const row of rows) print.update(JSON.stringify([row, weight]));
  const run = print.digest('hex');

  mkdirSync(work, { recursive: true });
  const stamp = join(work, 'run');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === run) log(`Resuming from ${work}`);
  else {
    for (const stale of ['run', 'checkpoint.pt', 'fitted.pt']) rmSync(join(work, stale), { force: true });
    writeFileSync(join(work, 'job.json'), JSON.stringify(job));
    if (from) {
      copyFileSync(join(from, 'fitted.pt'), join(work, 'start.pt'));
      copyFileSync(join(from, 'tokenizer.json'), join(work, 'tokenizer.json'));
    } else runPython(python, script, 'start', work);
    const taught = teacher !== undefined;
    const vocabulary = new Vocabulary(work);
    writeExamples(join(work, 'examples.bin'), sources, {
      vocabulary,
      window,
      connectors,
      taught,
      epochs,
      seed,
      track,
      log,
    });
    writeFileSync(stamp, run);
  }
  runPython(python, script, 'train', work);
  runPython(python, script, 'export', work);

  const version = createHash('sha256')
    .update(readFileSync(join(work, 'model.onnx')))
    .digest('hex')
    .slice(0, 12);
  const draft: Manifest = {
    format: MODEL_FORMAT,
    name,
    version,
    language,
    window,
    connectors,
    calibration: UNCALIBRATED,
    threshold: LEAST_THRESHOLD,
  };
  writeFileSync(join(work, 'manifest.json'), JSON.stringify(draft));
  const { calibration, threshold, validations } = await validate(work, part(true), track);

  mkdirSync(out, { recursive: true });
  for (const file of ['model.onnx', 'tokenizer.json']) copyFileSync(join(work, file), join(out, file));
  writeFileSync(
    join(out, 'manifest.json'),
    `${JSON.stringify({ ...draft, calibration, threshold }, null, 2)}\n`,
  );
  return validations;
}
