import type { Decision } from '@restitch/core';

/** Whether the hybrid asks the LLM, given the local model's decision: it is unsure, or lacks the language. */
export function asksLlm({
  reason,
  confidence,
  threshold = 0,
}: Pick<Decision, 'reason' | 'confidence' | 'threshold'>): boolean {
  // A rewrite below its threshold is an unsure one, also when a guard gave the decision its reason.
  return reason === 'unsure' || reason === 'language' || confidence < threshold;
}
