import type { Message } from '../conversation.js';
import { errorName, type Warn } from '../warn.js';
import { type Asked, blankSecrets } from './secrets.js';

/** Makes text fit to keep: cut to length, without secrets, and through the app's `redact`. */
export type Redactor = (text: string, asked?: Asked) => string;

/** UTF-16 units of one message that are stored or logged. */
export const MAX_KEPT_LENGTH = 4000;
/** Read past the cut, so that a secret lying across it is still recognised. */
const MARGIN = 200;

export function redactor(redact: ((text: string) => string) | undefined, warn: Warn): Redactor {
  return (text: string, asked?: Asked): string => {
    try {
      const safe = blankSecrets(text.slice(0, MAX_KEPT_LENGTH + MARGIN), asked);
      const kept = (redact ? redact(safe) : safe).slice(0, MAX_KEPT_LENGTH);
      // In V8 a slice keeps its whole source alive.
      return text.length > MAX_KEPT_LENGTH ? structuredClone(kept.toWellFormed()) : kept;
    } catch (error) {
      warn(`"redact" must return a string, and failed with ${errorName(error)}. The text was not kept.`);
      return '';
    }
  };
}

/** Cleans each message of a history that came from the caller, in the light of the reply before it. */
export function cleanHistory(history: readonly Message[], clean: Redactor): Message[] {
  return history.map(({ role, text, restored }, index) => {
    const asked = role === 'user' ? lastReply(history, index) : undefined;
    const safe = clean(text, asked);
    return restored && safe === text
      ? { role, text, restored: clean(restored, asked) }
      : { role, text: safe };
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
