import type { Message } from '../conversation.js';

const RECENT_MESSAGES = 10;
/** UTF-16 units of the last reply and of the last user turn, and of every other message. */
const LATEST_LENGTH = 8000;
const OLDER_LENGTH = 800;

/**
 * All that the model may read of a history: the opening message, which often names the topic, and the newest
 * ones, each as restored and cut to length. Trimming twice changes nothing.
 */
export function trimHistory(history: readonly Message[]): Message[] {
  const kept =
    history.length > RECENT_MESSAGES ? [history[0] as Message, ...history.slice(-RECENT_MESSAGES)] : history;
  const latest = { user: -1, bot: -1 };
  for (const [index, { role }] of kept.entries()) latest[role] = index;
  return kept.map(({ role, text, restored }, index) => ({
    role,
    text: cut(restored ?? text, index === latest[role] ? LATEST_LENGTH : OLDER_LENGTH),
  }));
}

/** Where a message of the trimmed history stands in the whole one. */
export function untrimmedIndex(index: number, history: readonly Message[]): number {
  return index === 0 ? 0 : index + Math.max(0, history.length - RECENT_MESSAGES - 1);
}

/** At a space where one is near, so that half an id is never copied. */
function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(' ', length);
  return text.slice(0, space > length / 2 ? space : length);
}
