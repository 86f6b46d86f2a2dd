import { checkOption, FUNCTION, type Rule } from './check-option.js';
import type { Decision } from './decision.js';
import { type Both, choiceRecorders, createChoice, type Kept } from './logs/choice.js';
import type { Restitch } from './restitch.js';

export interface BetterReplyOptions<Reply> {
  /** The instance that made the decision, whose stream and logs get the choice. */
  restitch: Restitch;
  /** Drafts a reply. It may run for both texts at once, so it must not send or change anything. */
  respond(text: string): Reply | Promise<Reply>;
  /** Higher is better. `text` is what the reply was drafted for. */
  score(reply: Reply, text: string): number | Promise<number>;
}

export interface BetterReply<Reply> {
  reply: Reply;
  /** The text that `reply` answers. */
  kept: Kept;
  /** Absent when there was only one text to answer. */
  scores?: Both<number>;
}

const INSTANCE: Rule = [
  "what createRestitch returns, or an adapter's .restitch",
  (value) => choiceRecorders.has(value as Restitch),
];
const DECISION: Rule = ['a decision', (value) => Object(value).type === 'decision'];

/**
 * Answers both the original and the restored turn, and keeps the reply that scores higher: even a right
 * restoration can draw a worse reply (Pan et al. 2019, section 5.2). What `respond` or `score` throws is rethrown.
 *
 * @example const { reply } = await betterReply(decision, { restitch, respond, score });
 */
export async function betterReply<Reply>(
  decision: Decision,
  { restitch, respond, score }: BetterReplyOptions<Reply>,
): Promise<BetterReply<Reply>> {
  checkOption("betterReply's first argument", decision, DECISION);
  checkOption('restitch', restitch, INSTANCE);
  checkOption('respond', respond, FUNCTION);
  checkOption('score', score, FUNCTION);
  // `replace: 'never'` leaves the choice to the bot. Any other reason to withhold holds here too.
  if (!decision.applied && decision.withheld !== 'never') {
    return { reply: await respond(decision.original), kept: 'original' };
  }

  async function draft(text: string): Promise<{ reply: Reply; score: number }> {
    const reply = await respond(text);
    return { reply, score: await score(reply, text) };
  }
  const [original, restored] = await Promise.all([draft(decision.original), draft(decision.restored)]);
  const scores = { original: original.score, restored: restored.score };
  const replies = { original: original.reply, restored: restored.reply };
  const kept = scores.original > scores.restored ? 'original' : 'restored';
  choiceRecorders.get(restitch)?.(createChoice(decision, kept, scores, replies));
  return { reply: replies[kept], kept, scores };
}
