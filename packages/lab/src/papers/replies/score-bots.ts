import type { Restitch } from '@restitch/core';
import type { Contest } from './contests.js';
import { loadReplyModel } from './load-reply-model.js';
import { type Given, type Ranks, rankReplies } from './rank-replies.js';
import { type RankSummary, summariseRanks } from './summarise-ranks.js';

export interface BotScores {
  /** Its folder. */
  bot: string;
  rows: number;
  /** The percentage that a random choice would win. */
  chance: number;
  /** Without the reference if that never differs from the turn. */
  given: RankSummary[];
}

const GIVEN: Given[] = ['original', 'restored', 'reference', 'better'];

/** Restores each row once, and ranks its candidates with the reply model of each folder. */
export async function scoreBots(
  folders: readonly string[],
  rows: readonly Contest[],
  restitch: Restitch,
  track: (total: number) => { update(done: number): void; stop(): void },
): Promise<BotScores[]> {
  const bots = await Promise.all(
    folders.map(async (bot) => ({ bot, model: await loadReplyModel(bot), turns: [] as Ranks[] })),
  );
  const progress = track(rows.length);
  try {
    for (const [at, row] of rows.entries()) {
      const decision = await restitch.restore({ history: row.history, text: row.text });
      for (const { model, turns } of bots) turns.push(await rankReplies(model, row, decision, restitch));
      progress.update(at + 1);
    }
  } finally {
    progress.stop();
    await Promise.all(bots.map(({ model }) => model.close()));
  }
  const chance = rows.reduce((sum, { candidates }) => sum + 100 / candidates.length, 0) / rows.length;
  const labelled = rows.some(({ text, restored }) => text !== restored);
  const forms = GIVEN.filter((given) => labelled || given !== 'reference');
  return bots.map(({ bot, turns }) => ({
    bot,
    rows: rows.length,
    chance,
    given: forms.map((given) => summariseRanks(turns, given)),
  }));
}
