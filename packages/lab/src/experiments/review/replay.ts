import { randomInt } from 'node:crypto';
import type { Conversation, Decision } from '@restitch/core';
import type { Bot } from './http-bot.js';
import type { Replies, ReviewFile } from './review-file.js';
import type { SampledTurn } from './sample-turns.js';

export interface ReplayOptions {
  bot: Bot;
  /** For turns that come without a logged restoration. */
  restore(conversation: Conversation): Promise<Decision>;
  onFault(message: string): void;
  onProgress(done: number): void;
}

/** After this many failures in a row, the bot is down or misdescribed. */
const MAX_FAILURES = 5;
/** Reasons that say nothing about the turn, so that it must not count as not restored. */
const BREAKDOWNS: readonly string[] = ['timeout', 'overloaded', 'unavailable', 'error'];

/** Adds the turns that the review lacks, each with the bot's replies to both texts. A failed turn is left for a rerun. */
export async function replay(
  turns: readonly SampledTurn[],
  review: ReviewFile,
  options: ReplayOptions,
): Promise<void> {
  let failures = 0;
  for (const [done, turn] of turns.entries()) {
    const { id, history, text } = turn;
    try {
      if (review.turns.has(id)) continue;
      const restored = turn.restored ?? restoredText(await options.restore(turn));
      const replies = restored === text ? undefined : await askBoth(options.bot, turn, restored);
      review.append({ type: 'turn', id, history: [...history], text, restored, replies });
      if (replies) failures = 0;
    } catch (error) {
      const { message } = error as Error;
      if (++failures === MAX_FAILURES)
        throw new Error(`stopped after ${MAX_FAILURES} failures in a row: ${message}`);
      options.onFault(`${id}: ${message}`);
    } finally {
      options.onProgress(done + 1);
    }
  }
}

function restoredText({ reason, restored }: Decision): string {
  if (BREAKDOWNS.includes(reason)) throw new Error(`the restorer failed (${reason})`);
  return restored;
}

/** A coin decides which text is sent, and later shown, first. */
async function askBoth(bot: Bot, { history, text }: Conversation, restored: string): Promise<Replies> {
  const first = randomInt(2) === 0;
  const a = await bot({ history, text: first ? restored : text });
  const b = await bot({ history, text: first ? text : restored });
  return { a, b, restored: first ? 'a' : 'b' };
}
