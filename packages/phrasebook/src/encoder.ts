import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Turns sentences into vectors of length 1. */
export interface Encoder {
  /** Saved with the phrasebook, which loads it by this name unless it is given an encoder. */
  name: string;
  encode(texts: string[]): Promise<Float32Array[]>;
  close?(): Promise<void>;
}

/** The part of the optional peer that is used, so that the package compiles without it. */
interface Transformers {
  pipeline(task: string, model: string, options: object): Promise<Extractor>;
}

interface Extractor {
  (texts: string[], options: object): Promise<{ data: Float32Array }>;
  dispose(): Promise<void>;
}

const PEER: string = '@huggingface/transformers';

/** Loads a sentence encoder from a folder, or by its name on the Hugging Face hub. It needs `onnx/model.onnx`. */
export async function loadEncoder(nameOrFolder: string): Promise<Encoder> {
  // The native library reads this once, as it loads.
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  const { pipeline }: Transformers = await import(PEER).catch((cause) => {
    throw new Error(`A sentence encoder needs an optional package: npm install ${PEER} (${cause.message})`, {
      cause,
    });
  });
  const isFolder = existsSync(nameOrFolder);
  const name = isFolder ? resolve(nameOrFolder) : nameOrFolder;
  // Unquantised, since a quantised model's vectors depend on the rest of their batch.
  const options = { dtype: 'fp32', local_files_only: isFolder, session_options: { intraOpNumThreads: 1 } };
  const extract = await pipeline('feature-extraction', name, options).catch((cause) => {
    throw new Error(`Can't load the sentence encoder "${name}": ${cause.message}`, { cause });
  });
  return {
    name,
    async encode(texts: string[]): Promise<Float32Array[]> {
      const { data } = await extract(texts, { pooling: 'mean', normalize: true });
      const width = data.length / texts.length;
      return texts.map((_, row) => data.slice(row * width, (row + 1) * width));
    },
    close: () => extract.dispose(),
  };
}
