import {
  type Conversation,
  type Decline,
  type Proposal,
  type RestoreContext,
  type Restorer,
  warnOnce,
} from '@restitch/core';
import { checkOptions, FUNCTION, type Rule } from '@restitch/core/check-option';
import { chatEndpoint, type EndpointOptions } from './chat-endpoint.js';
import { CircuitBreaker } from './circuit-breaker.js';
import { prompt, sentPart } from './prompt.js';
import { rejection } from './rejection.js';
import { words } from './words.js';

export interface LlmOptions extends EndpointOptions {
  /** The longest that a turn waits. Default 3000. */
  deadlineMs?: number;
  /** How long the endpoint is left alone after three failures in a row. Default 30,000. */
  cooldownMs?: number;
  /** Hears once of each way in which the endpoint fails. Default: `process.emitWarning`. */
  onWarning?: (message: string) => void;
}

/** The call is given up this far into the deadline, which leaves time to report the cause or fall back. */
const CALL_SHARE = 0.95;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const DURATION: Rule = [
  'a finite number of milliseconds above 0',
  (value) => typeof value === 'number' && value > 0 && value <= LONGEST_TIMER_MS,
];

/**
 * Restores with an OpenAI-compatible endpoint, to which it sends every turn that has a history.
 *
 * @example createRestitch({ restorer: llmRestorer({ baseUrl: 'http://localhost:11434/v1', model: 'llama3.2' }) });
 */
export function llmRestorer(options: LlmOptions): Restorer & { deadlineMs: number } {
  const complete = chatEndpoint(options ?? {});
  checkOptions(options, { deadlineMs: DURATION, cooldownMs: DURATION, onWarning: FUNCTION });
  const { deadlineMs = 3000, cooldownMs = 30_000 } = options;
  const warn = warnOnce(options.onWarning);
  const breaker = new CircuitBreaker(cooldownMs);
  const model = { name: 'llm', version: options.model };

  return {
    deadlineMs,
    async restore(whole: Conversation, { spentMs = 0 }: RestoreContext): Promise<Proposal | Decline> {
      const conversation = sentPart(whole);
      if (conversation.history.length === 0) return { declined: 'first-turn' };
      const leftMs = Math.floor(CALL_SHARE * deadlineMs - spentMs);
      if (leftMs <= 0) return { declined: 'timeout', detail: 'no time was left for the LLM' };
      if (!breaker.admit()) return { declined: 'unavailable', detail: 'calls to the LLM are paused' };

      const result = await complete(prompt(conversation), AbortSignal.timeout(leftMs));
      if ('declined' in result) {
        breaker.failed(result.retryAfterMs);
        warn(`A turn went on without the LLM: ${result.detail}.`);
        return { declined: result.declined, detail: result.detail, model };
      }
      breaker.succeeded();
      const { content, refused } = result;
      if (sameWords(content, conversation.text)) return { declined: 'complete', confidence: 1, model };
      const fault = refused ? 'refusal' : rejection(conversation, content);
      if (fault) return { declined: 'rejected', detail: `the LLM's output was rejected: ${fault}`, model };
      // An LLM gives no calibrated confidence, so no threshold holds its rewrites back.
      return { restored: content, confidence: 1, model };
    },
  };
}

/** A turn that was only tidied stays as it was typed. */
function sameWords(a: string, b: string): boolean {
  const keys = (text: string): string => JSON.stringify(words(text).map(({ key }) => key));
  return keys(a) === keys(b);
}
