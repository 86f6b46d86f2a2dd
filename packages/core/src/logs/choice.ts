import type { Decision } from '../decision.js';
import type { Assignment, Unit } from '../experiments/assignment.js';
import type { Restitch } from '../restitch.js';

export type Kept = 'original' | 'restored';

/** One value for the original turn and one for the restored. */
export type Both<Value> = Record<Kept, Value>;

/** Which of two replies `betterReply` kept. */
export interface Choice extends Unit {
  type: 'choice';
  /** Follows from the decision's id, so a redelivered message keeps it. */
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  /** The id of the decision. */
  decision: string;
  kept: Kept;
  scores: Both<number>;
  /** Present where the replies are strings. */
  replies?: Both<string>;
  experiment?: Assignment;
}

/** Each instance's way into its stream and logs, kept off its public face. */
export const choiceRecorders = new WeakMap<Restitch, (choice: Choice) => void>();

export function createChoice(
  { id, session, user, experiment }: Decision,
  kept: Kept,
  scores: Both<number>,
  { original, restored }: Both<unknown>,
): Choice {
  return {
    type: 'choice',
    id: `${id}.choice`,
    time: Date.now(),
    decision: id,
    kept,
    scores: { ...scores },
    ...(typeof original === 'string' && typeof restored === 'string' && { replies: { original, restored } }),
    ...(session && { session }),
    ...(user && { user }),
    ...(experiment && { experiment }),
  };
}
