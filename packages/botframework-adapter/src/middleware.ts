import {
  type AdapterOptions,
  createAdapter,
  type Decision,
  type Replies,
  type Restitch,
} from '@restitch/core';
import { readReply } from './read-reply.js';
import { readTurn } from './read-turn.js';
import type { TurnContext } from './turn-context.js';

export interface RestitchMiddleware<Context> {
  /** The instance behind the middleware, for `decisions$`, `outcome` and `close`. */
  readonly restitch: Restitch;
  onTurn(context: Context, next: () => Promise<void>): Promise<void>;
}

const DECISION = Symbol.for('restitch.decision');

/**
 * Middleware for `botbuilder-core` and `@microsoft/agents-hosting`.
 *
 * @example adapter.use(restitch());
 */
export function restitch<Context extends TurnContext = TurnContext>(
  options?: AdapterOptions<Context>,
): RestitchMiddleware<Context> {
  const adapter = createAdapter('botframework', options);
  return {
    restitch: adapter.restitch,
    async onTurn(context: Context, next: () => Promise<void>): Promise<void> {
      const { activity } = context;
      const incoming = readTurn(activity);
      if (activity.type === 'message') {
        const turn = await adapter.turn(context, incoming);
        context.turnState.set(DECISION, turn.decision);
        if (turn.decision.applied) activity.text = turn.text;
        if (turn.decision.reason !== 'off') recordReplies(context, turn);
      } else {
        recordReplies(context, adapter.replies(context, incoming));
      }
      await next();
    },
  };
}

/** The decision on this turn. Undefined for an activity that is not a message. */
export function decisionOf(context: Pick<TurnContext, 'turnState'>): Decision | undefined {
  return context.turnState.get(DECISION) as Decision | undefined;
}

/** Each hook records only once the host has succeeded, and hands the host's result on. */
function recordReplies(context: TurnContext, replies: Replies): void {
  context.onSendActivities(async (_, activities, send) => {
    const responses = await send();
    // Later middleware that swallows a send returns no responses.
    const sent = Array.isArray(responses) && responses.length > 0 ? activities : [];
    for (const activity of sent.filter(({ type }) => type === 'message')) {
      const { text, expects } = readReply(activity);
      void replies.reply(text, { messageId: activity.id, expects });
    }
    return responses;
  });
  context.onUpdateActivity(async (_, activity, update) => {
    const result = await update();
    const { text, expects } = readReply(activity);
    if (activity.id) void replies.editReply(activity.id, text, { expects });
    return result;
  });
  context.onDeleteActivity(async (_, { activityId }, remove) => {
    const result = await remove();
    if (activityId) void replies.deleteReply(activityId);
    return result;
  });
}
