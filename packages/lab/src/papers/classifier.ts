import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { loadRuntime, SESSION_OPTIONS } from '@restitch/core/model';
import { type Example, fit, runStep, type Schedule, type Trainer } from './fit.js';

/** The contents of a classifier's tokenizer.json and ONNX graph. */
export interface ClassifierFiles {
  tokenizer: string;
  graph: Uint8Array;
}

export interface ClassifierRecipe extends Schedule {
  /** A BERT-type model on the Hugging Face hub or in a folder. */
  encoder: string;
  /** How many of its layers to keep. */
  layers: number;
  language: string;
  classes: number;
}

export interface Classifier {
  /** The log probability of each class. A run blocks its thread. */
  classify(text: string): Promise<Float32Array>;
  close(): Promise<void>;
}

const MAX_PIECES = 96;

function idReader(json: string): (text: string) => number[] {
  const definition = JSON.parse(json);
  const tokenizer = new Tokenizer(definition, {});
  const { '[CLS]': first, '[SEP]': last } = definition.model.vocab;
  return (text) => [first, ...tokenizer.encode(text).ids.slice(-MAX_PIECES), last];
}

/** Fine-tunes an encoder, with one new layer, on texts and their classes. */
export function trainClassifier(
  rows: readonly (readonly [text: string, label: number])[],
  trainer: Trainer,
  recipe: ClassifierRecipe,
): ClassifierFiles {
  const job = { ...recipe, words: [...new Set(rows.flatMap(([text]) => text.toLowerCase().split(/\s+/)))] };
  runStep('classifier', 'start', job, trainer);
  const tokenizer = readFileSync(join(trainer.work, 'tokenizer.json'), 'utf8');
  const ids = idReader(tokenizer);
  fit(
    'classifier',
    job,
    rows.map(([text, label]): Example => [ids(text), [label]]),
    trainer,
  );
  return { tokenizer, graph: new Uint8Array(readFileSync(join(trainer.work, 'classifier.onnx'))) };
}

export async function loadClassifier({ tokenizer, graph }: ClassifierFiles): Promise<Classifier> {
  const ids = idReader(tokenizer);
  const { ort } = await loadRuntime();
  const session = await ort.InferenceSession.create(graph, SESSION_OPTIONS);
  return {
    async classify(text: string): Promise<Float32Array> {
      const { scores } = await session.run({ ids: new ort.Tensor('int32', Int32Array.from(ids(text))) });
      return scores?.data as Float32Array;
    },
    close: () => session.release(),
  };
}
