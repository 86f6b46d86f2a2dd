import type { Conversation } from './conversation.js';

/** Why a restorer proposes nothing. */
export type DeclineReason =
  | 'complete'
  | 'first-turn'
  | 'language'
  | 'too-long'
  | 'unsure'
  | 'out-of-scope'
  | 'ambiguous'
  | 'rejected'
  | 'timeout'
  | 'overloaded'
  | 'unavailable'
  | 'error';

/** A range of a history message: UTF-16 offsets into its `restored` text if it has one, else its `text`. */
export interface HistoryRange {
  /** Index into the history. */
  message: number;
  start: number;
  end: number;
}

/** A part of the output, with its leading space. The pieces' texts join to the whole output. */
export type Piece =
  | { source: 'turn'; text: string; start: number; end: number }
  | ({ source: 'history'; text: string } & HistoryRange)
  | { source: 'connector'; text: string }
  /** Text that the restorer wrote or looked up itself. */
  | { source: 'restorer'; text: string };

/** A history word that the pick stage holds to be needed. */
export interface PickedWord extends HistoryRange {
  text: string;
  probability: number;
}

export interface ModelId {
  name: string;
  version: string;
}

interface Answer {
  model?: ModelId;
  language?: string;
  picked?: PickedWord[];
}

export interface Proposal extends Answer {
  restored: string;
  /** From 0 to 1: how likely `restored` is right. */
  confidence: number;
  /** The least confidence to act on, unless the app sets its own. Default 0. */
  threshold?: number;
  /** Default: one piece whose source is `restorer`. */
  pieces?: Piece[];
  /** True for an approved sentence rather than a rewrite of the turn: the guards then don't apply. */
  approved?: boolean;
}

export interface Decline extends Answer {
  declined: DeclineReason;
  /** With `complete`: how likely the turn needs nothing. Default 0. */
  confidence?: number;
  /** The cause in words. It is logged, so it holds no message text and no secret. */
  detail?: string;
}

export interface RestoreContext {
  /** The app's threshold, if it set one. */
  threshold?: number;
  /** How much of the deadline went on waiting for the store and for earlier turns. */
  spentMs?: number;
}

/** Anything that can complete a turn. It may throw or hang: the original text then goes through. */
export interface Restorer {
  restore(conversation: Conversation, context: RestoreContext): Promise<Proposal | Decline>;
  /** The longest that `restore` may take, for a restorer that keeps its own time. Default: the app's deadline. */
  readonly deadlineMs?: number;
  /** Loads ahead whatever the first turn would wait for. */
  ready?(): Promise<void>;
  close?(): Promise<void>;
}
