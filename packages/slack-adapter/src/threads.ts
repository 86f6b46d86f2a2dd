import { LRUCache } from 'lru-cache';

export interface Post {
  /** With its workspace. */
  channel: string;
  user?: string;
  ts: string;
  /** The root's `ts`, for a message in a thread. */
  thread?: string;
  direct: boolean;
}

/** A message outside any thread, with the bot's answers to it. */
interface Exchange {
  conversation: string;
  user?: string;
  /** Where the talk went from here: nowhere yet, on in the channel, into a thread, or to a later exchange. */
  went?: 'channel' | 'thread' | 'on';
}

const LIMITS = { max: 50_000, ttl: 24 * 3_600_000, updateAgeOnGet: true };

/**
 * Tells which conversation a message belongs to. A root looks like any other message until a thread grows from
 * it, so the talk is followed to wherever the bot answers. Without this memory, as on another replica, a thread
 * is named by its root's `ts` and a DM is one conversation.
 */
export class Threads {
  /** By the `ts` of the user's message, and of each answer in the channel. */
  readonly #exchanges = new LRUCache<string, Exchange>(LIMITS);
  readonly #latest = new LRUCache<string, Exchange>(LIMITS);

  /** The conversation of a user's message, the same on every delivery. */
  join(post: Post): string {
    const { channel, user, ts, thread, direct } = post;
    if (!thread && !this.#exchanges.has(`${channel}/${ts}`)) {
      const last = this.#latest.get(`${channel}/${user}`);
      const continues = last && (last.went === 'channel' || (direct && !last.went));
      if (continues) last.went = 'on';
      const fresh = direct && !last ? channel : `${channel}/${ts}`;
      const exchange = { conversation: continues ? last.conversation : fresh, user };
      this.#exchanges.set(`${channel}/${ts}`, exchange);
      this.#latest.set(`${channel}/${user}`, exchange);
    }
    const root = this.#root(post);
    if (thread && root && root.went !== 'on') root.went = 'thread';
    return this.find(post);
  }

  /** The conversation that a known message stands in. */
  find(post: Post): string {
    const { channel, ts, thread, direct } = post;
    const root = this.#root(post);
    // The root's history has since taken in later messages, which are no part of this thread.
    if (thread && root?.went === 'on') return `${channel}/${thread}/aside`;
    return root?.conversation ?? (direct && !thread ? channel : `${channel}/${thread ?? ts}`);
  }

  /** Notes that the bot answered `post` with the message `ts`, in a thread or not. */
  answered(post: Post, ts: string | undefined, inThread: boolean): void {
    const exchange = post.thread ? undefined : this.#root(post);
    if (!exchange) return;
    if (!exchange.went || (inThread && exchange.went === 'channel'))
      exchange.went = inThread ? 'thread' : 'channel';
    if (ts && !inThread) this.#exchanges.set(`${post.channel}/${ts}`, exchange);
  }

  #root({ channel, user, ts, thread }: Post): Exchange | undefined {
    const root = this.#exchanges.get(`${channel}/${thread ?? ts}`);
    return root?.user === user ? root : undefined;
  }
}
