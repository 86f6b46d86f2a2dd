import type { Observable } from 'rxjs';
import type { Conversation } from './conversation.js';
import type { Decision } from './decision.js';
import type { Unit } from './experiments/assignment.js';
import type { Outcome } from './experiments/outcome.js';
import type { Choice } from './logs/choice.js';
import type { Session, TurnOptions } from './sessions/session.js';

export interface Restitch {
  /** The off switch. While it is false, turns go through untouched and nothing is stored or logged. */
  enabled: boolean;
  /** Every decision, outcome and choice of reply, told apart by `type`. Subscribers run after the turn has gone on. */
  readonly decisions$: Observable<Decision | Outcome | Choice>;
  /** Lines lost so far to a full disk or a stalled log. */
  readonly droppedLogLines: number;
  /**
   * Restores one turn from the history given, and stores nothing. An experiment needs `session` or `user`.
   * Never rejects: on any failure the original comes back.
   */
  restore(conversation: Conversation, options?: TurnOptions & Unit): Promise<Decision>;
  /** A cheap handle on one person's conversation. Throws for a missing id: there is no shared default. */
  session(id: string, options?: Pick<Unit, 'user'>): Session;
  /** Records an outcome for a session, a user or a decision, at any time and from any process. Default value: 1. */
  outcome(about: Unit | Decision, name: string, value?: number | boolean): Promise<void>;
  /** Loads the models ahead of the first turn. Rejects with the cause if they can't be loaded. */
  ready(): Promise<void>;
  /** Finishes the work in hand, flushes the logs and stops the restorer. Later turns go through as `off`. */
  close(): Promise<void>;
}
