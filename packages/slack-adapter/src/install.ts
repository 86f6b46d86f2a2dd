import {
  type AdapterOptions,
  createAdapter,
  type Decision,
  type Replies,
  type Restitch,
} from '@restitch/core';
import type { AllMiddlewareArgs, AnyMiddlewareArgs, App } from '@slack/bolt';
import { overrideArgs } from './override-args.js';
import { type Post, Threads } from './threads.js';
import { type Senders, watchReplies } from './watch-replies.js';

declare module '@slack/bolt' {
  interface Context {
    /** The decision on this turn, for a user's `message` or `app_mention`. */
    restitch?: Decision;
  }
}

type Args = AnyMiddlewareArgs & AllMiddlewareArgs;

/** The functions among them are given Bolt's middleware arguments. */
export type SlackOptions = AdapterOptions<Args>;

interface SlackMessage {
  type?: string;
  subtype?: string;
  bot_id?: string;
  user?: string;
  channel?: string;
  channel_type?: string;
  ts?: string;
  thread_ts?: string;
  text?: string;
}

/** The fields that are read of an event's or a button press's body. */
interface Body {
  event?: SlackMessage;
  message?: SlackMessage;
  channel?: { id?: string };
  user?: { id?: string };
}

const USER_SUBTYPES = [undefined, 'file_share', 'thread_broadcast', 'me_message'];
/** Mentions, channels and links. Slack escapes any "<" that the user typed. */
const MARKUP = /<[^<>]+>/g;

/**
 * Adds Restitch to a Bolt app, and returns the instance behind it. It takes the app, not a place in `app.use`,
 * because Bolt shows a middleware neither the listeners' replies nor the bot's own events.
 *
 * @example restitch(app);
 */
export function restitch(app: Pick<App, 'use'>, options: SlackOptions = {}): Restitch {
  const override = overrideArgs(app);
  const adapter = createAdapter('slack', options);
  const threads = new Threads();

  async function restore(args: Args, event: SlackMessage, post: Post): Promise<Replies> {
    const { text = '' } = event;
    const markup = text.match(MARKUP) ?? [];
    const address = markup.find((part) => part.split(/[|>]/)[0] === `<@${args.context.botUserId}`);
    const turn = await adapter.turn(args, {
      conversation: threads.join(post),
      sender: post.user,
      group: !post.direct,
      text,
      // Unlike the event's id, this is the same in a `message` and its `app_mention`.
      messageId: post.ts,
      address,
      mentions: markup.filter((part) => part !== address),
    });
    args.context.restitch = turn.decision;
    if (turn.decision.applied) {
      // A copy: whoever holds the body may deliver it again.
      const copy = { ...event, text: turn.text };
      const body = { ...args.body, event: copy };
      override(args, {
        body,
        event: copy,
        payload: copy,
        ...(event.type === 'message' && { message: copy }),
      });
    }
    return turn;
  }

  async function watch(args: Args): Promise<void> {
    const body = args.body as Body;
    const { event } = body;
    const isTurn =
      /^(?:message|app_mention)$/.test(event?.type ?? '') &&
      !event?.bot_id &&
      USER_SUBTYPES.includes(event?.subtype);
    const { ts, thread_ts, channel = body.channel?.id, channel_type } = (isTurn ? event : body.message) ?? {};
    if (!ts || !channel) return;

    const post = {
      channel: `slack/${args.context.teamId ?? args.context.enterpriseId}/${channel}`,
      user: event ? event.user : body.user?.id,
      ts,
      // A root that has replies names itself.
      thread: thread_ts === ts ? undefined : thread_ts,
      direct: channel_type ? channel_type === 'im' : channel.startsWith('D'),
    };
    const replies = event?.text
      ? await restore(args, event, post)
      : adapter.replies(args, {
          conversation: event ? threads.join(post) : threads.find(post),
          sender: post.user,
          group: !post.direct,
        });
    function isAnswer(id: string | undefined, thread: string | undefined): boolean {
      if (thread && thread !== (post.thread ?? post.ts)) return false;
      threads.answered(post, id, Boolean(thread));
      return true;
    }
    override(args, watchReplies(args as Senders, { channel, replies, isAnswer }));
  }

  app.use(async (args): Promise<void> => {
    await watch(args);
    await args.next();
  });
  return adapter.restitch;
}
