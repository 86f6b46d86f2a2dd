import { type BaseMessageLike, ChatMessage, coerceMessageLikeToMessage } from '@langchain/core/messages';
import { contentText, type Message } from '@restitch/core';

/** Messages in any form that LangChain takes, or the "Human: … AI: …" lines of its string memories. */
export type ChatHistory = string | readonly BaseMessageLike[];

const ROLES = new Map<string, Message['role']>([
  ['human', 'user'],
  ['user', 'user'],
  ['ai', 'bot'],
  ['assistant', 'bot'],
]);
const SPEAKER = /^(human|user|ai|assistant|system|tool|function): ?/im;

/** What the user and the bot said. System and tool messages are left out, so never copied from. */
export function readHistory(history: ChatHistory): Message[] {
  const said = typeof history === 'string' ? splitLines(history) : history.map(speakerAndText);
  return said.flatMap(([speaker, text]): Message[] => {
    const role = ROLES.get(speaker.toLowerCase());
    return role && text.trim() ? [{ role, text: text.trim() }] : [];
  });
}

function speakerAndText(like: BaseMessageLike): [string, string] {
  const message = coerceMessageLikeToMessage(like);
  return [ChatMessage.isInstance(message) ? message.role : message.getType(), contentText(message.content)];
}

/** Text before the first label counts as the user's, as a bare string does in LangChain. */
function splitLines(history: string): [string, string][] {
  const parts = ['human', ...history.split(SPEAKER)];
  return parts.flatMap((speaker, at): [string, string][] => (at % 2 ? [] : [[speaker, parts[at + 1] ?? '']]));
}
