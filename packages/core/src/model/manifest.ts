import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const MODEL_FORMAT = 1;

/** A model folder's `manifest.json`. Beside it stand `model.onnx` and `tokenizer.json`. */
export interface Manifest {
  format: typeof MODEL_FORMAT;
  name: string;
  version: string;
  /** ISO 639-1. */
  language: string;
  /** The most words of the history, and of the turn, that the model reads. */
  window: number;
  /** The only words that the model can add without copying them. */
  connectors: string[];
  /** Weights of a logistic regression on 1 and the log odds of the rewrite and of "complete". */
  calibration: number[];
  /** The least confidence to act on by default. */
  threshold: number;
}

const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
const FIELDS: Record<
  Exclude<keyof Manifest, 'format'>,
  [wanted: string, check: (value: unknown) => boolean]
> = {
  name: ['a string', isText],
  version: ['a string', isText],
  language: ['an ISO 639-1 code', isText],
  window: [
    'a whole number from 16 to 256',
    (value) => Number.isInteger(value) && Number(value) >= 16 && Number(value) <= 256,
  ],
  connectors: ['a list of strings', (value) => Array.isArray(value) && value.every(isText)],
  calibration: [
    'a list of three numbers',
    (value) => Array.isArray(value) && value.length === 3 && value.every(Number.isFinite),
  ],
  threshold: ['a number from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1],
};

export function readManifest(folder: string): Manifest {
  const file = join(folder, 'manifest.json');
  let manifest: Partial<Manifest> | null;
  try {
    manifest = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new Error(`${folder} is not a model folder: ${(error as Error).message}`, { cause: error });
  }
  if (manifest?.format !== MODEL_FORMAT) {
    throw new Error(
      `${file} has format ${manifest?.format}, and this version of restitch reads format ${MODEL_FORMAT}`,
    );
  }
  for (const [field, [wanted, check]] of Object.entries(FIELDS)) {
    if (!check(manifest[field as keyof Manifest])) throw new Error(`${file}: "${field}" must be ${wanted}`);
  }
  return manifest as Manifest;
}
