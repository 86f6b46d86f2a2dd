import { createHmac } from 'node:crypto';
import type { Decision } from '../decision.js';
import type { Outcome } from '../experiments/outcome.js';
import type { Choice } from './choice.js';
import type { LogOptions } from './log.js';
import { type ChoiceLine, type DecisionLine, LOG_VERSION, type OutcomeLine } from './log-line.js';

/** An event's message text, already redacted. */
export type LoggedText = Pick<DecisionLine, 'original' | 'restored' | 'candidate' | 'history'> &
  Pick<ChoiceLine, 'replies'>;

/** How a session id or a user key stands in a log. */
export function hashId(id: string, hashKey: string = 'restitch'): string {
  return createHmac('sha256', hashKey).update(id).digest('base64url').slice(0, 16);
}

/** Names each field, so that nothing reaches a log by being added to an event. Unset fields are undefined. */
export function toLogLine(
  event: Decision | Outcome | Choice,
  { ids, hashKey }: LogOptions,
  text?: LoggedText,
): DecisionLine | OutcomeLine | ChoiceLine {
  const { time, session, user, experiment } = event;
  // An event's id can derive from its session id, which could be guessed through it.
  const keyed = (id: string): string => (hashKey ? hashId(id, hashKey) : id);
  const id = keyed(event.id);
  const unit = {
    session: session && hashId(String(session), hashKey),
    user: user && hashId(String(user), hashKey),
    ...(ids && { sessionId: session, userId: user }),
    experiment,
  };
  if (event.type === 'outcome') {
    const { type, name, value, decision } = event;
    return { v: LOG_VERSION, type, id, time, ...unit, name, value, decision: decision && keyed(decision) };
  }
  if (event.type === 'choice') {
    const { type, kept, decision } = event;
    const scores = Object.fromEntries(
      Object.entries(event.scores).filter(([, score]) => Number.isFinite(score)),
    );
    return { v: LOG_VERSION, type, id, time, ...unit, decision: keyed(decision), kept, scores, ...text };
  }
  const { type, reason, detail, applied, withheld, threshold, model, language, host } = event;
  return {
    v: LOG_VERSION,
    type,
    id,
    time,
    ...unit,
    reason,
    detail,
    applied,
    withheld,
    confidence: Math.round(event.confidence * 1e4) / 1e4 || 0,
    threshold,
    ms: Math.round(event.ms * 1e3) / 1e3,
    model: model ?? undefined,
    language,
    host,
    ...text,
  };
}
