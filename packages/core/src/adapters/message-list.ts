import type { Conversation, Message } from '../conversation.js';

/** A message in the style of OpenAI's chat API, which the AI SDK shares. */
export interface ListMessage {
  role: string;
  /** A string, or parts of which those with `type: 'text'` are read. */
  content?: unknown;
  /** Read when there is no `content`, as in the AI SDK's UI messages. */
  parts?: unknown;
}

type TextPart = { type: 'text'; text: string };

const ROLES = new Map<unknown, Message['role']>([
  ['user', 'user'],
  ['assistant', 'bot'],
]);

function isTextPart(part: unknown): part is TextPart {
  return (part as TextPart | null)?.type === 'text' && typeof (part as TextPart).text === 'string';
}

/** The text of a message's content: a string as it is, or its text parts, a line each. */
export function contentText(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  return content
    .filter(isTextPart)
    .map(({ text }) => text)
    .join('\n');
}

/** The last user message and the talk before it. System and tool messages are left out, so never copied from. */
export function listConversation(messages: readonly ListMessage[]): Conversation {
  const said = messages.slice(0, lastTurn(messages) + 1).flatMap((message): Message[] => {
    const role = ROLES.get(message?.role);
    return role ? [{ role, text: contentText(message.content ?? message.parts) }] : [];
  });
  const text = said.pop()?.text ?? '';
  return { history: said.filter((message) => message.text), text };
}

/** A copy of the list with `text` in the last user message. Its other parts keep their places. */
export function withLastTurn<M extends ListMessage>(messages: readonly M[], text: string): M[] {
  const index = lastTurn(messages);
  const message = messages[index];
  if (!message) return [...messages];
  const field = message.content == null ? 'parts' : 'content';
  const content = message[field];
  if (!Array.isArray(content)) return messages.with(index, { ...message, [field]: text });
  const first = content.findIndex(isTextPart);
  const parts = content.flatMap((part, at) =>
    at === first ? [{ ...part, text }] : isTextPart(part) ? [] : [part],
  );
  return messages.with(index, { ...message, [field]: parts });
}

function lastTurn(messages: readonly ListMessage[]): number {
  return messages.findLastIndex((message) => message?.role === 'user');
}
