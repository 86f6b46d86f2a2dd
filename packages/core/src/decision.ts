import type { Assignment, Unit } from './experiments/assignment.js';
import type { Verdict } from './verdict.js';

/** Why a turn goes through as typed whatever its restoration, which is computed later and only logged. */
export type PassiveReason = 'control' | 'shadow' | 'unassigned';

export type Reason =
  Verdict['reason'] | PassiveReason | 'off' | 'no-session' | 'sensitive' | 'store-unavailable';

/** Why a restored turn did not replace the host's text. */
export type Withheld = PassiveReason | 'never' | 'prompt' | 'answer' | 'command' | 'card' | 'mention';

/** A verdict, or a reason of the session's own for having none. */
export interface Finding extends Omit<Verdict, 'reason'> {
  reason: Reason;
}

/** The record of one turn. */
export interface Decision extends Finding, Unit {
  type: 'decision';
  /** Unique to the turn. A redelivered message keeps it. */
  id: string;
  /** When the turn arrived, in milliseconds since 1970. */
  time: number;
  /** What the bot should use: `restored`, or `original` in a control arm and in shadow mode. */
  text: string;
  /** Whether the restored text took the original's place, in the host's message if there is a host. */
  applied: boolean;
  /** Set when the turn was restored but not applied. */
  withheld?: Withheld;
  experiment?: Assignment;
  /** The adapter that the turn came through. */
  host?: string;
  /** Milliseconds from the call to the decision. */
  ms: number;
}
