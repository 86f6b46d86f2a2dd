import { type Conversation, conversationFault } from './conversation.js';
import { gate } from './gate.js';
import { failedGuard } from './guards.js';
import type { Decline, Proposal, Restorer } from './restorer.js';
import { leftAlone, type Verdict } from './verdict.js';
import { errorName } from './warn.js';
import { within } from './within.js';

export interface JudgeSettings {
  restorer: Restorer;
  threshold?: number;
  deadlineMs: number;
}

const TIMEOUT: Decline = { declined: 'timeout' };

/** Takes one turn through gate, restorer, threshold and guards. Never rejects. */
export async function judge(
  conversation: Conversation,
  settings: JudgeSettings,
  spentMs: number,
): Promise<Verdict> {
  const fault = conversationFault(conversation);
  if (fault)
    return leftAlone(typeof conversation?.text === 'string' ? conversation.text : '', 'invalid-input', fault);
  const { text } = conversation;
  const closed = gate(text);
  if (closed) return leftAlone(text, closed);

  const { restorer, threshold, deadlineMs } = settings;
  try {
    const pending = Promise.resolve(restorer.restore(conversation, { threshold, spentMs }));
    const leftMs = Math.max(0, (restorer.deadlineMs ?? deadlineMs) - spentMs);
    return weigh(conversation, await within(leftMs, pending, TIMEOUT), threshold);
  } catch (error) {
    return leftAlone(text, 'error', `the restorer threw ${errorName(error)}`);
  }
}

function weigh(conversation: Conversation, answer: Proposal | Decline, appThreshold?: number): Verdict {
  const original = conversation.text;
  const { model = null, confidence = 0, language, picked } = answer;
  const facts = { model, confidence, ...(language && { language }), ...(picked && { picked }) };
  if ('declined' in answer) return { ...leftAlone(original, answer.declined, answer.detail), ...facts };

  const { restored, pieces = [{ source: 'restorer', text: restored }] } = answer;
  if (typeof restored !== 'string') return leftAlone(original, 'error', 'the restorer returned no text');
  if (restored === original) return { ...leftAlone(original, 'complete'), ...facts };

  const threshold = appThreshold ?? answer.threshold ?? 0;
  const guard = answer.approved ? undefined : failedGuard(conversation, restored);
  const held = guard ?? (confidence >= threshold ? undefined : 'unsure');
  if (held)
    return { ...leftAlone(original, held), ...facts, threshold, candidate: { text: restored, pieces } };
  return { original, restored, reason: 'restored', pieces, ...facts, threshold };
}
