import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { FEATURE_ROWS, HAN, TOKEN_WIDTH, wordKeys } from '@restitch/core/model';
import { type Recipe, recipeFor } from './recipes.js';
import type { Source } from './write-examples.js';

export interface JobOptions extends Partial<Recipe> {
  language: string;
  layers: number;
  /** The model whose vocabulary is used, so that a teacher can read its pupil's tokens. Default: `encoder`. */
  vocabulary?: string;
  /** An earlier run's work folder, to go on from its weights in place of the pretrained encoder. */
  from?: string;
  /** The work folder of a run to imitate. */
  teacher?: string;
  /** Millions of weights to leave in the encoder's layers before fitting. */
  prune?: number;
  /** Tokens a step. */
  batch: number;
  rate: number;
  seed: number;
}

/** What makes a row into the same example for two networks. */
interface Reading extends Omit<Recipe, 'encoder'> {
  vocabulary: string;
  /** The words that a multilingual vocabulary must keep pieces for. */
  words: string[];
}

/** A work folder's job.json, which training/main.py reads. */
export interface Job
  extends Reading,
    Pick<JobOptions, 'language' | 'layers' | 'teacher' | 'prune' | 'batch' | 'rate' | 'seed'> {
  encoder: string;
  featureRows: number;
  tokenWidth: number;
}

/** A run reads rows as the run that it goes on from does, and as its teacher does. */
export function planJob(options: JobOptions, sources: Source[]): Job {
  const { language, from, teacher, prune, batch, rate, seed } = options;
  const recipe = recipeFor(language);
  const { encoder = recipe.encoder, layers } = from ? readJob(from) : options;
  const { vocabulary = encoder, window = recipe.window, connectors = recipe.connectors } = options;
  const [inherited, ...others] = [from, teacher].flatMap((work) => (work ? [readingOf(readJob(work))] : []));
  if (others.some((other) => !isDeepStrictEqual(other, inherited)))
    throw new Error(
      `${from} and ${teacher} differ in vocabulary or connectors, so one can't teach the other`,
    );
  return {
    ...(inherited ?? { vocabulary, window, connectors, words: commonWords(sources) }),
    ...{ encoder, layers, language, prune, batch, rate, seed },
    teacher: teacher && resolve(teacher),
    featureRows: FEATURE_ROWS,
    tokenWidth: TOKEN_WIDTH,
  };
}

function readingOf({ vocabulary, window, connectors, words }: Job): Reading {
  return { vocabulary, window, connectors, words };
}

function readJob(work: string): Job {
  if (!existsSync(join(work, 'fitted.pt')))
    throw new Error(`${work} is not the work folder of a finished run`);
  return JSON.parse(readFileSync(join(work, 'job.json'), 'utf8'));
}

function commonWords(sources: Source[]): string[] {
  const texts = new Set(
    sources.flatMap(({ rows }) => rows.flatMap((row) => [row.text, row.history.at(-1)?.text ?? ''])),
  );
  const words = new Set([...texts].flatMap(wordKeys).filter((word) => !HAN.test(word)));
  return [...words, ...'，。？！、：；（）《》“”…'];
}
