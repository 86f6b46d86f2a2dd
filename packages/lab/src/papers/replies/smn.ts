import { join } from 'node:path';
import type { Conversation } from '@restitch/core';
import { loadRuntime, SESSION_OPTIONS } from '@restitch/core/model';
import type { InferenceSession, Tensor, TensorConstructor } from 'onnxruntime-web';
import { Lexicon, PAD } from '../seq2seq/lexicon.js';
import { HISTORY_LENGTH } from './read-exchanges.js';
import { MAX_WORDS, modelWords, type ReplyModel, readManifest } from './reply-model.js';

export const SMN_FILE = 'smn.onnx';
export const SMN_TURNS = HISTORY_LENGTH + 1;

export function textIds(lexicon: Lexicon, text: string): number[] {
  return lexicon.code(modelWords(text)).source;
}

/** The latest turns, oldest first, after empty ones where the conversation is short. */
export function turnIds(lexicon: Lexicon, { history, text }: Conversation): number[][] {
  const texts = [...Array<string>(HISTORY_LENGTH).fill(''), ...history.map(({ text }) => text), text];
  return texts.slice(-SMN_TURNS).map((text) => textIds(lexicon, text));
}

/** The sequential matching network (Wu et al. 2017) of training/papers/smn.py. A run blocks its thread. */
export class Smn implements ReplyModel {
  private constructor(
    private readonly lexicon: Lexicon,
    private readonly session: InferenceSession,
    private readonly Tensor: TensorConstructor,
  ) {}

  static async load(folder: string): Promise<Smn> {
    const { words } = readManifest<{ words: string[] }>(folder);
    const { ort } = await loadRuntime();
    const session = await ort.InferenceSession.create(join(folder, SMN_FILE), SESSION_OPTIONS);
    return new Smn(new Lexicon(words, 0), session, ort.Tensor);
  }

  async score(conversation: Conversation, replies: readonly string[]): Promise<number[]> {
    if (replies.length === 0) return [];
    const { scores } = await this.session.run({
      turns: this.grid(turnIds(this.lexicon, conversation)),
      replies: this.grid(replies.map((reply) => textIds(this.lexicon, reply))),
    });
    return Array.from(scores?.data as Float32Array);
  }

  close(): Promise<void> {
    return this.session.release();
  }

  private grid(rows: number[][]): Tensor {
    const width = MAX_WORDS + 1;
    const ids = new Int32Array(rows.length * width).fill(PAD);
    for (const [at, row] of rows.entries()) ids.set(row, at * width);
    return new this.Tensor('int32', ids);
  }
}
