import type { Message } from '../conversation.js';
import type { Decision } from '../decision.js';

/** A message as a store keeps it. A store reads nothing of it but `id`. */
export interface Entry extends Message {
  /** Unique in its session. */
  id: string;
  /** Of a reply: how the bot will read the next turn. `answer` follows a question in words. */
  expects?: 'prompt' | 'code' | 'answer';
  /** Of a turn with a message id: what a second delivery gets. */
  decision?: Decision;
}

/** Where histories live. Methods may return promises, throw or hang: turns then go through as typed. */
export interface Store {
  /** The session's entries, oldest first. */
  read(session: string): readonly Entry[] | Promise<readonly Entry[]>;
  /** Atomically adds an entry. If its id is already there, changes nothing and returns that entry. */
  append(session: string, entry: Entry): Entry | undefined | Promise<Entry | undefined>;
  /** Overwrites, in place, the entry with the same id. Does nothing if there is none. */
  replace(session: string, entry: Entry): void | Promise<void>;
  clear(session: string): void | Promise<void>;
}
