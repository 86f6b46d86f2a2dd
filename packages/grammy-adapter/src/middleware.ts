import {
  type AdapterOptions,
  createAdapter,
  type Decision,
  type Place,
  type Replies,
  type Restitch,
  sessionKey,
} from '@restitch/core';
import type { Context, MiddlewareFn, NextFunction } from 'grammy';
import type { Chat, Message } from 'grammy/types';
import { LRUCache } from 'lru-cache';
import { moveEntities } from './move-entities.js';
import { watchReplies } from './watch-replies.js';

export type RestitchFlavor<C extends Context = Context> = C & {
  /** The decision on this update's message, if it has a text or a caption. */
  restitch?: Decision;
};

export type GrammyOptions<C extends Context = Context> = AdapterOptions<C>;

export type RestitchMiddleware<C extends Context = Context> = MiddlewareFn<C> & {
  /** The instance behind the middleware, for `decisions$`, `outcome` and `close`. */
  readonly restitch: Restitch;
};

/** Entities that a rewrite may lose. All others carry meaning, and must survive it. */
const STYLE = /^(?:bold|italic|underline|(?:expandable_)?blockquote)$/;

/** @example bot.use(restitch()); */
export function restitch<C extends Context = Context>(options: GrammyOptions<C> = {}): RestitchMiddleware<C> {
  const adapter = createAdapter('grammy', options);
  /** Messages outside any thread. In a supergroup, a mere reply to one of them gets a thread id too. */
  const unthreaded = new LRUCache<string, true>({ max: 50_000 });
  /** A reply keyboard stays on screen for later turns, and its buttons arrive as text. */
  const keyboards = new LRUCache<string, string[]>({ max: 10_000 });

  async function restore(ctx: C, message: Message, place: Place, labels?: string[]): Promise<Replies> {
    const [field, list] = message.text
      ? (['text', 'entities'] as const)
      : (['caption', 'caption_entities'] as const);
    const typed = message[field] ?? '';
    const entities = ctx.entities();
    const own = `@${ctx.me.username}`.toLowerCase();
    const address = entities.find(({ type, text }) => type === 'mention' && text.toLowerCase() === own)?.text;
    const mentions = entities
      .filter(({ type, text }) => !STYLE.test(type) && text !== address)
      .map(({ text }) => text);
    const command = entities.some(({ type, offset }) => type === 'bot_command' && offset === 0);
    const turn = await adapter.turn(ctx, {
      ...place,
      text: typed,
      // Every ephemeral message has the id 0.
      messageId: String(message.message_id || `update-${ctx.update.update_id}`),
      parsed: command ? 'command' : labels?.includes(typed) ? 'prompt' : undefined,
      mentions,
      // Taking "@bot" out would cut "@bot_team" in two.
      address: mentions.some((mention) => address && mention.includes(address)) ? undefined : address,
    });
    Object.assign(ctx, { restitch: turn.decision });
    if (turn.decision.applied) {
      const moved = message[list] && { [list]: moveEntities(message[list], typed, turn.text) };
      // A copy: whoever holds the update may deliver it again.
      Object.assign(ctx, {
        update: { ...ctx.update, message: { ...message, [field]: turn.text, ...moved } },
      });
    }
    return turn;
  }

  async function watch(ctx: C, chat: Chat): Promise<void> {
    const { message, msg } = ctx;
    const chatKey = `telegram/${ctx.me.id}/${chat.id}`;
    const topic = msg?.message_thread_id;
    const isReplyChain = !msg?.is_topic_message && unthreaded.has(`${chatKey}/${topic}`);
    const thread = msg?.direct_messages_topic?.topic_id ?? (isReplyChain ? undefined : topic);
    // Anonymous admins all write as the group itself, so they can't be told apart.
    const author = message?.sender_chat ?? ctx.from;
    const group = chat.type !== 'private';
    const sender = group && author?.id === chat.id ? undefined : sessionKey(author?.id);
    const place = { conversation: thread ? `${chatKey}/${thread}` : chatKey, sender, group };
    const note = (id?: number): unknown => id && group && !thread && unthreaded.set(`${chatKey}/${id}`, true);

    // A forwarded message, such as a channel's post above its comments, is not the user's own turn.
    const own = message && !message.forward_origin ? message : undefined;
    note(own?.message_id);
    const replies =
      own?.text || own?.caption
        ? await restore(ctx, own, place, keyboards.get(chatKey))
        : adapter.replies(ctx, place);
    const onSent = (id?: number, labels?: string[]): void => {
      note(id);
      if (labels) keyboards.set(chatKey, labels);
    };
    // `ctx.api` is made anew for each update, so this sees no other update's replies.
    ctx.api.config.use(watchReplies({ chat: chat.id, topic, replies, onSent }));
  }

  async function middleware(ctx: C, next: NextFunction): Promise<void> {
    if (ctx.chat && !ctx.businessConnectionId) await watch(ctx, ctx.chat);
    await next();
  }
  return Object.assign(middleware, { restitch: adapter.restitch });
}
