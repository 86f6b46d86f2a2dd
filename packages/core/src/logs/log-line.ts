import type { Message } from '../conversation.js';
import type { Reason, Withheld } from '../decision.js';
import type { Assignment } from '../experiments/assignment.js';
import type { ModelId } from '../restorer.js';
import type { Both, Kept } from './choice.js';

export const LOG_VERSION = 1;

interface Line {
  v: typeof LOG_VERSION;
  /** The event's id. Lines that share one are copies. */
  id: string;
  /** Milliseconds since 1970. */
  time: number;
}

interface UnitLine extends Line {
  /** A hash of the session id, the same in every process. */
  session?: string;
  /** A hash of the user key. */
  user?: string;
  /** The raw ids, with the option `ids`. */
  sessionId?: string;
  userId?: string;
  /** The assigned unit is `line[line.experiment.by]`. */
  experiment?: Assignment;
}

export interface DecisionLine extends UnitLine {
  type: 'decision';
  /** `restored` marks a restoration, real or would-be: it is found the same way in both arms. */
  reason: Reason;
  detail?: string;
  applied: boolean;
  withheld?: Withheld;
  confidence: number;
  threshold?: number;
  ms: number;
  model?: ModelId;
  language?: string;
  host?: string;
  /** The rest is written with the option `text`, after redaction. */
  original?: string;
  restored?: string;
  /** The rewrite that the threshold or a guard held back. */
  candidate?: string;
  /** The messages before the turn, oldest first. */
  history?: Message[];
}

export interface OutcomeLine extends UnitLine {
  type: 'outcome';
  name: string;
  value: number;
  decision?: string;
}

export interface ChoiceLine extends UnitLine {
  type: 'choice';
  decision: string;
  kept: Kept;
  /** A score that is not a finite number is left out. */
  scores: Partial<Both<number>>;
  /** Written with the option `text`, after redaction. */
  replies?: Both<string>;
}

/** Stands where a log lost lines to a full disk or a stalled sink. */
export interface DroppedLine extends Line {
  type: 'dropped';
  count: number;
}

export type LogLine = DecisionLine | OutcomeLine | ChoiceLine | DroppedLine;
