import { join } from 'node:path';
import type { Conversation } from '@restitch/core';
import { Seq2Seq, type Tokens } from '../seq2seq/seq2seq.js';
import { bestOf, MAX_WORDS, modelWords, type ReplyModel, readManifest } from './reply-model.js';

/** What is known of a reply: log p(reply | turn), log p(turn | reply), and its number of words. */
export type Terms = Record<'forward' | 'backward' | 'length', number>;

const BEAM = 50;

export function weigh({ forward, backward, length }: Terms, weights: Terms): number {
  return weights.forward * forward + weights.backward * backward + weights.length * length;
}

/** A single-turn generator by maximum mutual information (MMI-bidi of Li et al. 2016). A run blocks its thread. */
export class Mmi implements ReplyModel {
  private constructor(
    private readonly forward: Seq2Seq,
    private readonly backward: Seq2Seq,
    private readonly weights: Terms,
  ) {}

  static async load(
    folder: string,
    weights = readManifest<{ weights: Terms }>(folder).weights,
  ): Promise<Mmi> {
    return new Mmi(
      await Seq2Seq.load(join(folder, 'forward')),
      await Seq2Seq.load(join(folder, 'backward')),
      weights,
    );
  }

  /** The forward model's N-best list, likeliest first. */
  async drafts(text: string): Promise<string[]> {
    const turn = modelWords(text);
    const found = await this.forward.search(turn, {
      beam: BEAM,
      maxLength: MAX_WORDS,
      // The backward model likes nothing better than the turn said back, and a small forward model stutters.
      allows: (words, next) =>
        next === undefined
          ? !holds(turn, words)
          : !holds(words, [...words.slice(-1), next]) &&
            !(words.length >= 4 && holds(turn, [...words.slice(-4), next])),
    });
    return found.map(({ tokens }) => spell(tokens));
  }

  async reply(text: string): Promise<string | undefined> {
    const drafts = await this.drafts(text);
    return bestOf(drafts, await this.score({ text }, drafts));
  }

  async terms(text: string, replies: readonly string[]): Promise<Terms[]> {
    const turn = modelWords(text);
    const words = replies.map(modelWords);
    const forward = await this.forward.score(words.map((reply) => [turn, reply]));
    const backward = await this.backward.score(words.map((reply) => [reply, turn]));
    return words.map(({ length }, at) => ({
      forward: forward[at] as number,
      backward: backward[at] as number,
      length,
    }));
  }

  async score({ text }: Pick<Conversation, 'text'>, replies: readonly string[]): Promise<number[]> {
    return (await this.terms(text, replies)).map((terms) => weigh(terms, this.weights));
  }

  async close(): Promise<void> {
    await Promise.all([this.forward.close(), this.backward.close()]);
  }
}

function holds(words: Tokens, run: Tokens): boolean {
  return run.length === 0 || words.some((_, start) => run.every((word, at) => words[start + at] === word));
}

/** Chinese characters take no space between them. */
function spell(words: Tokens): string {
  return words.join(' ').replace(/(?<=\p{sc=Han}) | (?=\p{sc=Han})/gu, '');
}
