import { contentText, type ReplyOptions } from '@restitch/core';

export interface Reply extends ReplyOptions {
  text: string;
}

type Fields = Record<string, unknown>;

const TEXT_FIELDS = ['reply', 'answer', 'text', 'response', 'output_text', 'output', 'content'];
/** `message` comes late, since an envelope has one too: `{ message: 'OK', data: { reply } }`. */
const WRAPPERS = ['data', 'result', 'message', 'replies', 'messages', 'choices'];
const CHOICE_FIELDS = ['buttons', 'quickReplies', 'quick_replies', 'choices'];
const MAX_DEPTH = 4;

/** Finds what the bot said in the common shapes of a JSON reply. */
export function readReply(body: unknown, depth: number = 0): Reply | undefined {
  if (typeof body === 'string') return body ? { text: body } : undefined;
  if (typeof body !== 'object' || body === null || depth > MAX_DEPTH) return undefined;
  if (Array.isArray(body)) {
    // A list may be the whole conversation: the reply is what follows the last turn.
    const items = body.slice(body.findLastIndex((item) => item?.role === 'user') + 1);
    const replies = items.flatMap((item) => readReply(item, depth + 1) ?? []);
    const text = contentText(body) || replies.map((reply) => reply.text).join('\n');
    return text ? { text, expects: replies.find(({ expects }) => expects)?.expects } : undefined;
  }
  for (const field of [...TEXT_FIELDS, ...WRAPPERS]) {
    const value = (body as Fields)[field];
    // A list there holds records, such as search hits.
    if (Array.isArray(value) && (field === 'data' || field === 'result')) continue;
    const reply = readReply(value, depth + 1);
    if (!reply) continue;
    const offers = CHOICE_FIELDS.some(
      (name) => name !== field && ((body as Fields)[name] as unknown[])?.length > 0,
    );
    return offers ? { ...reply, expects: 'prompt' } : reply;
  }
  return undefined;
}
