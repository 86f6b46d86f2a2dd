import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { readJsonLines } from '@restitch/lab/rows/read-json-lines';
import {
  type BuildOptions,
  buildPhrasebook,
  type Encoder,
  type LabelledTurn,
  loadEncoder,
  loadPhrasebook,
  type MatcherChoice,
  type Phrasebook,
} from '@restitch/phrasebook';

/** `--intents DIR` measures the intent sets in that folder, and no such flag the example interview. */
export const { values: flags } = parseArgs({
  options: {
    intents: { type: 'string' },
    encoder: { type: 'string' },
    only: { type: 'string' },
    python: { type: 'string' },
    work: { type: 'string' },
  },
});

export const scratch: string = mkdtempSync(join(tmpdir(), 'restitch-phrasebook-'));
process.on('exit', (): void => rmSync(scratch, { recursive: true }));

export function exampleFile(name: string): string {
  return fileURLToPath(new URL(`../../../examples/abdominal-pain/${name}`, import.meta.url));
}

export async function readTurns(file: string): Promise<LabelledTurn[]> {
  const turns: LabelledTurn[] = [];
  for await (const line of readJsonLines(file)) {
    if ('fault' in line) throw new Error(`${line.place}: ${line.fault}`);
    const row = line.value as LabelledTurn & { intent?: string | null };
    turns.push({ ...row, phrase: row.phrase ?? row.intent ?? null });
  }
  return turns;
}

/** Keeps its vectors in the system's temporary folder, since each matcher and each run asks for the same ones. */
async function cachedEncoder(name: string): Promise<Encoder> {
  const encoder = await loadEncoder(name);
  const file = join(tmpdir(), `restitch-vectors-${encodeURIComponent(name)}`);
  const cache: Map<string, Float32Array> = existsSync(file) ? deserialize(readFileSync(file)) : new Map();
  process.on('exit', (): void => writeFileSync(file, serialize(cache)));
  return {
    name,
    async encode(texts: string[]): Promise<Float32Array[]> {
      const missing = texts.filter((text) => !cache.has(text));
      const vectors = missing.length > 0 ? await encoder.encode(missing) : [];
      for (const [at, text] of missing.entries()) cache.set(text, vectors[at]!);
      return texts.map((text) => cache.get(text)!);
    },
  };
}

const encoder = flags.encoder ? await cachedEncoder(flags.encoder) : undefined;

const plain = encoder ? ['neighbours', 'classifier', 'hybrid'] : ['tfidf', 'linear', 'hybrid'];

/** The networks with `--python`, those that use an encoder with `--encoder`, else the others; or `--only` one. */
export const matchers = (flags.python ? ['lstm', 'transformer', 'fine-tuned', 'lstm-hybrid'] : plain).filter(
  (name) => name === (flags.only ?? name),
) as MatcherChoice[];

export async function buildAndLoad(source: string, options: Partial<BuildOptions>): Promise<Phrasebook> {
  const out = join(scratch, 'book');
  await buildPhrasebook(source, { out, encoder, python: flags.python, work: flags.work, ...options });
  return loadPhrasebook(out, { encoder });
}
