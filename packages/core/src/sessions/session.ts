import type { Message } from '../conversation.js';
import type { Decision } from '../decision.js';
import type { HostPolicy } from './withheld.js';

export interface TurnOptions {
  /** The host's id for the message. In a session, a second delivery returns the first decision. */
  messageId?: string;
  /** False lets this turn through untouched, and neither stores nor logs it. */
  enabled?: boolean;
  /** Set by adapters: when the host's text may be replaced. */
  host?: HostPolicy;
}

export interface ReplyOptions {
  /** The host's id for the reply, by which it can be edited or deleted. */
  messageId?: string;
  /** The bot will parse the next turn: `prompt` for a prompt or choices, `code` for a sign-in. */
  expects?: 'prompt' | 'code';
}

/** Keeps a history in step with what the bot sent. A failing store never makes these reject. */
export interface Replies {
  /** Records a reply once it has been sent. */
  reply(text: string, options?: ReplyOptions): Promise<void>;
  /** Does nothing for a reply that the history does not hold. */
  editReply(messageId: string, text: string, options?: Pick<ReplyOptions, 'expects'>): Promise<void>;
  deleteReply(messageId: string): Promise<void>;
}

/** One person's conversation. Calls take effect in the order in which they were made. */
export interface Session extends Replies {
  readonly id: string;
  /** Restores a turn from the history, and adds it. Never rejects. */
  turn(text: string, options?: TurnOptions): Promise<Decision>;
  /** What the next turn would be restored from. Empty while the store is unavailable. */
  history(): Promise<Message[]>;
  clear(): Promise<void>;
  /** Records an outcome for this session. Default value: 1. */
  outcome(name: string, value?: number | boolean): Promise<void>;
}
