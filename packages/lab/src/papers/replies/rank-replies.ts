import { betterReply, type Decision, type Restitch } from '@restitch/core';
import { sameWords } from '../../scores/tokens.js';
import { type Contest, rankOf } from './contests.js';
import type { ReplyModel } from './reply-model.js';

/** What the bot is given as the turn. */
export type Given = 'original' | 'restored' | 'reference' | 'better';

/** The true reply's rank, and whether the turn was restored at all. */
export type Ranks = Record<Given, { rank: number; restored: boolean }>;

/** Ranks a contest's candidates for each form of its turn. Texts with the same words are scored once. */
export async function rankReplies(
  model: ReplyModel,
  { history, text: original, restored: reference, candidates }: Contest,
  decision: Decision,
  restitch: Restitch,
): Promise<Ranks> {
  const scored: { text: string; scores: number[] }[] = [];
  async function respond(text: string): Promise<number[]> {
    const scores =
      scored.find((earlier) => sameWords(earlier.text, text))?.scores ??
      (await model.score({ history, text }, candidates));
    scored.push({ text, scores });
    return scores;
  }
  async function given(text: string): Promise<Ranks[Given]> {
    return { rank: rankOf(await respond(text)), restored: !sameWords(text, original) };
  }

  const ranks = {
    original: await given(original),
    restored: await given(decision.text),
    reference: await given(reference),
  };
  const { reply } = await betterReply(decision, { restitch, respond, score: certainty });
  return { ...ranks, better: { ...ranks.restored, rank: rankOf(reply) } };
}

/** The softmax share of the top candidate. Unlike its score, that can be compared between two texts. */
function certainty(scores: readonly number[]): number {
  const top = Math.max(...scores);
  return 1 / scores.reduce((sum, score) => sum + Math.exp(score - top), 0);
}
