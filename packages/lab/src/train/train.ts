import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  FEATURE_ROWS,
  HAN,
  type Manifest,
  MODEL_FORMAT,
  TOKEN_WIDTH,
  Vocabulary,
  wordKeys,
} from '@restitch/core/model';
import { LEAST_THRESHOLD, UNCALIBRATED } from './calibrate.js';
import { type Recipe, recipeFor } from './recipes.js';
import { isValidation } from './split.js';
import { type Validation, validate } from './validate.js';
import { type Source, type Track, writeExamples } from './write-examples.js';

export interface TrainOptions extends Partial<Recipe> {
  sources: Source[];
  out: string;
  /** Holds examples and checkpoints. The same command resumes from it. */
  work: string;
  /** An earlier run's work folder, to go on from its weights in place of the pretrained encoder. */
  from?: string;
  name: string;
  language: string;
  layers: number;
  /** The width to prune the feed-forward blocks to before fitting. */
  inner?: number;
  epochs: number;
  rate: number;
  seed: number;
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
  const { out, work, from, name, language, layers, epochs, rate, seed, track, log } = options;
  const part = (held: boolean): Source[] =>
    options.sources.map((source) => ({
      ...source,
      rows: source.rows.filter((row) => isValidation(row, options.validation) === held),
    }));
  const sources = part(false);

  const base: Recipe & { layers: number } = from ? readJob(from) : { ...recipeFor(language), layers };
  const { encoder = base.encoder, window = base.window, connectors = base.connectors } = from ? {} : options;
  const job = {
    encoder,
    window,
    connectors,
    layers: base.layers,
    language,
    rate,
    seed,
    inner: options.inner,
    featureRows: FEATURE_ROWS,
    tokenWidth: TOKEN_WIDTH,
  };
  const print = createHash('sha256').update(
    JSON.stringify([job, epochs, from && readFileSync(join(from, 'run'), 'utf8')]),
  );
  for (const { rows, weight } of sources) for (const row of rows) print.update(JSON.stringify([row, weight]));
  const run = print.digest('hex');

  mkdirSync(work, { recursive: true });
  const stamp = join(work, 'run');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === run) log(`Resuming from ${work}`);
  else {
    for (const stale of ['run', 'checkpoint.pt', 'fitted.pt']) rmSync(join(work, stale), { force: true });
    writeFileSync(
      join(work, 'job.json'),
      JSON.stringify({ ...job, words: from ? [] : commonWords(sources) }),
    );
    if (from) {
      copyFileSync(join(from, 'fitted.pt'), join(work, 'start.pt'));
      copyFileSync(join(from, 'tokenizer.json'), join(work, 'tokenizer.json'));
    } else runPython('start', options);
    writeExamples(join(work, 'examples.bin'), sources, {
      vocabulary: new Vocabulary(work),
      window,
      connectors,
      epochs,
      seed,
      track,
      log,
    });
    writeFileSync(stamp, run);
  }
  runPython('train', options);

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

function readJob(work: string): Recipe & { layers: number } {
  if (!existsSync(join(work, 'fitted.pt')))
    throw new Error(`${work} is not the work folder of a finished run`);
  return JSON.parse(readFileSync(join(work, 'job.json'), 'utf8'));
}

/** The words that a multilingual vocabulary must keep pieces for. */
function commonWords(sources: Source[]): string[] {
  const texts = new Set(
    sources.flatMap(({ rows }) => rows.flatMap((row) => [row.text, row.history.at(-1)?.text ?? ''])),
  );
  const words = new Set([...texts].flatMap(wordKeys).filter((word) => !HAN.test(word)));
  return [...words, ...'，。？！、：；（）《》“”…'];
}

function runPython(step: string, { python, script, work }: TrainOptions): void {
  const env = { ...process.env, ORT_DISABLE_TELEMETRY: '1', PYTHONDONTWRITEBYTECODE: '1' };
  const { error, status, signal } = spawnSync(python, [script, step, work], { stdio: ['ignore', 2, 2], env });
  if (error) throw new Error(`could not start ${python} (${error.message}); name your Python with --python`);
  if (status !== 0) {
    throw new Error(
      `${python} ended with ${signal ?? status}. It needs the packages in ${join(script, '../requirements.txt')}`,
    );
  }
}
