import type { Message } from '../conversation.js';
import type { Decision } from '../decision.js';
import type { RestitchOptions } from '../options.js';
import type { Restitch } from '../restitch.js';
import type { Replies } from '../sessions/session.js';
import type { HostPolicy, Replace } from '../sessions/withheld.js';
import type { ListMessage } from './message-list.js';

type Key = string | number | null | undefined;

/** What every adapter takes. `Context` is the host's object for one turn. */
export interface AdapterOptions<Context> extends Omit<RestitchOptions, 'enabled'> {
  /** An instance to share with other code. Default: a new one, made from the other options. */
  restitch?: Restitch;
  /** When the host's text is replaced. Default `auto`: except where the bot may parse it. */
  replace?: Replace;
  /** The off switch, for all turns or for one. Default true. */
  enabled?: boolean | ((context: Context) => boolean);
  /** The session's key. Default: the host's conversation and sender, where it has them. */
  session?: (context: Context) => Key;
  /** The person's key, for experiments by user. Default: the host's sender. */
  user?: (context: Context) => Key;
}

/** Where a message was sent and by whom, in the host's ids. Build compound ones with `sessionKey`. */
export interface Place {
  conversation?: string;
  /** Joins the session's key, so that the people in a group never mix. */
  sender?: string;
  /** In a group, a turn without a sender has no session. */
  group?: boolean;
}

/** A user's message, translated from the host. */
export interface HostTurn extends Place, Pick<HostPolicy, 'parsed' | 'mentions'> {
  text: string;
  /** The same on every delivery of the message. */
  messageId?: string;
  /** The text that mentions the bot itself. It is taken out before restoring, and put back after. */
  address?: string;
  /** For a host that carries its own history. Nothing is stored then, and only experiments need a session. */
  history?: readonly Message[];
}

/** One turn in a host's hands. Its reply methods never throw or reject, so they need not be awaited. */
export interface HandledTurn extends Replies {
  decision: Decision;
  /** The host's text from here on: the turn as typed, unless `decision.applied`. */
  text: string;
}

/** All that adapters have in common. Nothing here rejects, whatever the app's functions do. */
export interface Adapter<Context> {
  readonly restitch: Restitch;
  /** Reports a mistake in the app's set-up, once. */
  warn(message: string): void;
  turn(context: Context, turn: HostTurn): Promise<HandledTurn>;
  /** Restores the last user message of a list. The list given is never changed. */
  messages<M extends ListMessage>(
    context: Context,
    messages: readonly M[],
    turn?: Omit<HostTurn, 'text' | 'history'>,
  ): Promise<{ decision: Decision; messages: M[] }>;
  /** Records what the bot sends outside a turn, as after a button press. */
  replies(context: Context, place: Place): Replies;
}
