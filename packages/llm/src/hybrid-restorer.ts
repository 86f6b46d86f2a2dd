import {
  type Conversation,
  type Decline,
  failedGuard,
  modelRestorer,
  type Proposal,
  type RestoreContext,
  type Restorer,
} from '@restitch/core';
import { asksLlm } from './asks-llm.js';
import { type LlmOptions, llmRestorer } from './llm-restorer.js';

export interface HybridOptions extends LlmOptions {
  /** The first half. Default: the bundled models. */
  local?: Restorer;
}

/**
 * Restores locally, and asks the LLM only where `asksLlm` says so. Both halves share `deadlineMs`.
 * If the LLM fails or its output is rejected, the local result stands.
 */
export function hybridRestorer(options: HybridOptions): Restorer {
  const llm = llmRestorer(options);
  const { local = modelRestorer() } = options;
  if (typeof local?.restore !== 'function')
    throw new TypeError('local must be a restorer, such as modelRestorer()');

  return {
    deadlineMs: llm.deadlineMs,
    async restore(conversation: Conversation, context: RestoreContext): Promise<Proposal | Decline> {
      const started = performance.now() - (context.spentMs ?? 0);
      const first = await local.restore(conversation, context);
      if (!asksLlm(asDecision(first, conversation, context))) return first;

      const second = await llm.restore(conversation, { spentMs: performance.now() - started });
      if ('restored' in second) return failedGuard(conversation, second.restored) ? first : second;
      if (second.declined === 'complete') return second;
      return 'declined' in first && second.detail ? { ...first, detail: second.detail } : first;
    },
    ready: async (): Promise<void> => local.ready?.(),
    close: async (): Promise<void> => local.close?.(),
  };
}

/** What `asksLlm` reads, as the core would decide it if there were no LLM. */
function asDecision(
  answer: Proposal | Decline,
  { text }: Conversation,
  { threshold }: RestoreContext,
): Parameters<typeof asksLlm>[0] {
  const { confidence = 0 } = answer;
  if ('declined' in answer) return { reason: answer.declined, confidence };
  if (answer.restored === text) return { reason: 'complete', confidence };
  return { reason: 'restored', confidence, threshold: threshold ?? answer.threshold };
}
