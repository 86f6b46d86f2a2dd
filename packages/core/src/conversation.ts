/** One entry of a history. */
export interface Message {
  role: 'user' | 'bot';
  /** The message as it was typed or sent. */
  text: string;
  /** What an earlier user turn was restored to. Restorers read this in place of `text`. */
  restored?: string;
}

/** A user's turn with the messages before it, oldest first. */
export interface Conversation {
  history: readonly Message[];
  text: string;
}

/** Names what is wrong with a value that should be a conversation, or returns undefined. */
export function conversationFault(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return 'expected an object with "history" and "text"';
  const { history, text } = value as Partial<Record<keyof Conversation, unknown>>;
  if (typeof text !== 'string') return '"text" must be a string';
  if (!Array.isArray(history)) return '"history" must be an array of { role, text }, oldest first';
  for (const [index, message] of (history as (Partial<Message> | null)[]).entries()) {
    if (message?.role !== 'user' && message?.role !== 'bot') {
      return `history[${index}].role must be "user" or "bot"`;
    }
    if (typeof message.text !== 'string') return `history[${index}].text must be a string`;
    if (typeof (message.restored ?? '') !== 'string') return `history[${index}].restored must be a string`;
  }
  return undefined;
}
