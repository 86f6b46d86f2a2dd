import type { Conversation } from '../conversation.js';
import type { Decline, Proposal } from '../restorer.js';

/** An engine process's one argument, as JSON. */
export interface EngineSetup {
  /** Model folders by language. */
  folders: Record<string, string>;
  /** Set when the app has fixed the language. */
  language?: string;
}

/** A process takes one request at a time: a turn to restore, or languages to load. */
export type Request = Conversation | { load: string[] };

export type Answer = Proposal | Decline;

export type Report =
  | { answer: Answer }
  /** Sent before and after a model loads, with its language. */
  | { loading: string }
  | { loaded: string }
  | { warning: string };
