import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadRuntime, SESSION_OPTIONS } from '@restitch/core/model';
import type { InferenceSession, Tensor, TensorConstructor } from 'onnxruntime-web';
import { beamSearch } from './beam-search.js';
import { END, Lexicon, PAD } from './lexicon.js';

export const SEQ2SEQ_FORMAT = 1;
export const SEQ2SEQ_FILES = ['seq2seq.json', 'encoder.onnx', 'decoder.onnx'] as const;

export type Tokens = readonly string[];
export type Pair = readonly [source: Tokens, target: Tokens];

export interface Hypothesis {
  tokens: string[];
  /** Natural log, of the tokens and their end. */
  logProbability: number;
}

export interface SearchOptions {
  /** Default 5. */
  beam?: number;
  /** How many hypotheses to return. Default: `beam`. Fewer end the search sooner. */
  best?: number;
  /** In tokens. Default 40. */
  maxLength?: number;
  /** Whether a token, or with `undefined` the end, may follow. Default: any may. */
  allows?(tokens: Tokens, next: string | undefined): boolean;
}

/** A trained encoder-decoder on ONNX Runtime. A run blocks its thread. */
export class Seq2Seq {
  private constructor(
    private readonly lexicon: Lexicon,
    private readonly encoder: InferenceSession,
    private readonly decoder: InferenceSession,
    private readonly Tensor: TensorConstructor,
  ) {}

  /** From a folder that `trainSeq2Seq` wrote, or a function that returns its files. */
  static async load(folder: string | ((file: string) => Uint8Array)): Promise<Seq2Seq> {
    const read = typeof folder === 'string' ? (file: string) => readFileSync(join(folder, file)) : folder;
    const { format, words, unknowns } = JSON.parse(new TextDecoder().decode(read('seq2seq.json')));
    if (format !== SEQ2SEQ_FORMAT) {
      throw new Error(`seq2seq.json has format ${format}, and this version reads format ${SEQ2SEQ_FORMAT}`);
    }
    const { ort } = await loadRuntime();
    const open = (file: string): Promise<InferenceSession> =>
      ort.InferenceSession.create(read(file), SESSION_OPTIONS);
    const lexicon = new Lexicon(words, unknowns);
    return new Seq2Seq(lexicon, await open('encoder.onnx'), await open('decoder.onnx'), ort.Tensor);
  }

  /** The N-best list, best first. It holds no unknown word but the source's own, and may be empty. */
  async search(source: Tokens, options: SearchOptions = {}): Promise<Hypothesis[]> {
    const { beam = 5, best = beam, maxLength = 40, allows } = options;
    const coded = this.lexicon.code(source);
    // The search asks about one path for many ids in a row.
    let last: { ids?: readonly number[]; tokens: string[] } = { tokens: [] };
    const spell = (ids: readonly number[]): string[] => {
      if (ids !== last.ids) last = { ids, tokens: ids.map((id) => coded.word(id) as string) };
      return last.tokens;
    };
    const decode = await this.encode([coded.source]);
    const paths = await beamSearch(decode, {
      beam,
      best,
      maxLength,
      allows: (ids, id) =>
        (id === END || coded.word(id) !== undefined) && (allows?.(spell(ids), coded.word(id)) ?? true),
    });
    return paths.map(({ ids, logProbability }) => ({ tokens: spell(ids), logProbability }));
  }

  /**
   * The log probability of each pair's target, in one run. Pairs that all hold the same source array encode it
   * once. Quantisation takes its scale from the whole run, so a score moves a little with its company.
   */
  async score(pairs: readonly Pair[]): Promise<number[]> {
    if (pairs.length === 0) return [];
    const shared = pairs.every(([source]) => source === pairs[0]?.[0]);
    const coded = pairs.map(([source]) => this.lexicon.code(source));
    const targets = pairs.map(([, target], at) => coded[at]?.ids(target) as number[]);
    const decode = await this.encode((shared ? coded.slice(0, 1) : coded).map(({ source }) => source));
    const previous = flatten(targets.map((ids) => [END, ...ids.slice(0, -1)]));
    const scores = await decode(
      pairs.map((_, at) => (shared ? 0 : at)),
      previous,
    );
    const length = previous.length / pairs.length;
    return targets.map((ids, row) =>
      ids.reduce((sum, id, at) => sum + (scores[(row * length + at) * this.lexicon.size + id] as number), 0),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.encoder.release(), this.decoder.release()]);
  }

  /** Returns the decoder's step, which keeps its state from call to call. */
  private async encode(
    sources: number[][],
  ): Promise<(parents: number[], previous: number[]) => Promise<Float32Array>> {
    const ids = (values: number[]): Tensor => new this.Tensor('int32', Int32Array.from(values));
    const given = { source: ids(flatten(sources)), sources: ids(sources.map(() => 0)) };
    let { memory, state } = await this.encoder.run(given);
    return async (parents, previous) => {
      const inputs: Record<string, Tensor | undefined> = {
        ...given,
        memory,
        state,
        parents: ids(parents),
        previous: ids(previous),
      };
      // A decoder without attention has no input for the source.
      const used = this.decoder.inputNames.map((name) => [name, inputs[name]]);
      const { scores, next } = await this.decoder.run(Object.fromEntries(used));
      state = next;
      return scores?.data as Float32Array;
    };
  }
}

/** Pads the rows to one length, and joins them. */
function flatten(rows: number[][]): number[] {
  const length = Math.max(...rows.map((row) => row.length));
  return rows.flatMap((row) => row.concat(Array(length - row.length).fill(PAD)));
}
