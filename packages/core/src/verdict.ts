import type { GateReason } from './gate.js';
import type { GuardReason } from './guards.js';
import type { DeclineReason, ModelId, PickedWord, Piece } from './restorer.js';

/** What gate, restorer and guards made of one turn, before sessions, arms and hosts have their say. */
export interface Verdict {
  original: string;
  /** Equal to `original`, byte for byte, unless `reason` is `restored`. */
  restored: string;
  reason: 'restored' | 'invalid-input' | GateReason | DeclineReason | GuardReason;
  /** The cause of a failure in words, free of message text. */
  detail?: string;
  /** How likely the rewrite (`restored` or `candidate`) is right or, with `complete`, that none is needed. */
  confidence: number;
  /** The confidence that a rewrite had to reach. */
  threshold?: number;
  /** Where each part of `restored` came from. */
  pieces: Piece[];
  /** The rewrite that the threshold or a guard held back. */
  candidate?: { text: string; pieces: Piece[] };
  picked?: PickedWord[];
  /** Null when no model saw the turn. */
  model: ModelId | null;
  language?: string;
}

/** The verdict on a turn that goes through as it was typed. */
export function leftAlone(original: string, reason: Verdict['reason'], detail?: string): Verdict {
  const pieces: Piece[] = [{ source: 'turn', text: original, start: 0, end: original.length }];
  return {
    original,
    restored: original,
    reason,
    ...(detail && { detail }),
    confidence: 0,
    pieces,
    model: null,
  };
}
