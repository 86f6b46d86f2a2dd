import type { Message } from '../conversation.js';
import { DEFAULT_LIMITS } from '../stores/store-limits.js';
import { errorName, type Warn } from '../warn.js';
import { type Asked, blankSecrets } from './secrets.js';

/** Makes text fit to keep: cut to length, without secrets, and through the app's `redact`. */
export type Redactor = (text: string, asked?: Asked) => string;

/** UTF-16 units of one message that are stored or logged. */
const MAX_KEPT_LENGTH = 8000;
/** Read past the cut, so that a secret lying across it is still recognised. */
const MARGIN = 200;

/** The part of redaction that needs no app. */
export const withoutSecrets: Redactor = (text, asked) =>
  blankSecrets(text.slice(0, MAX_KEPT_LENGTH + MARGIN), asked).slice(0, MAX_KEPT_LENGTH);

export function redactor(redact: ((text: string) => string) | undefined, warn: Warn): Redactor {
  return (text: string, asked?: Asked): string => {
    try {
      const safe = withoutSecrets(text, asked);
      const kept = redact ? redact(safe).slice(0, MAX_KEPT_LENGTH) : safe;
      // In V8 a slice keeps its whole source alive.
      return text.length > MAX_KEPT_LENGTH ? structuredClone(kept.toWellFormed()) : kept;
    } catch (error) {
      warn(`"redact" must return a string, and failed with ${errorName(error)}. The text was not kept.`);
      return '';
    }
  };
}

/**
 * Cleans a history that came from the caller, each turn in the light of the reply before it. Messages between
 * the opening one and the latest keep only their places, which bounds the work.
 */
export function cleanHistory(history: readonly Message[], clean: Redactor): Message[] {
  return history.map(({ role, text, restored }, index) => {
    if (index > 0 && index < history.length - DEFAULT_LIMITS.maxMessages) return { role, text: '' };
    const asked = role === 'user' ? lastReply(history, index) : undefined;
    const safe = clean(text, asked);
    return restored && safe === text ? { role, text, restored: clean(restored) } : { role, text: safe };
  });
}

/** The reply right before the message at `index`. */
export function lastReply<M extends Message>(
  history: readonly M[],
  index: number = history.length,
): M | undefined {
  const before = history[index - 1];
  return before?.role === 'bot' ? before : undefined;
}
