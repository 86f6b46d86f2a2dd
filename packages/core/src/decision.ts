import type { Verdict } from './verdict.js';

/** The record of one turn. */
export interface Decision extends Verdict {
  /** What the bot should use. */
  text: string;
  /** Milliseconds from the call to the decision. */
  ms: number;
}
