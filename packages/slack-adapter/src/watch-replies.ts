import type { Replies } from '@restitch/core';
import type { AllMiddlewareArgs, SayFn } from '@slack/bolt';

type Client = AllMiddlewareArgs['client'];

/** The listener arguments through which a bot writes. */
export interface Senders {
  client: Client;
  say?: SayFn;
  sayStream?: (args?: never) => object;
}

interface Content {
  channel?: string;
  ts?: string;
  thread_ts?: string;
  text?: string;
  markdown_text?: string;
  blocks?: { type: string; text?: string | { text?: string } }[];
  chunks?: { type: string; text?: string }[];
}

export interface Watch {
  channel: string;
  replies: Replies;
  /** Says whether a message in this thread, or in none, is an answer to the turn. */
  isAnswer(ts: string | undefined, thread: string | undefined): boolean;
}

/** Stand-ins that report to one turn's history. The client behind them serves other requests, and is left as it is. */
export function watchReplies(
  { client, say, sayStream }: Senders,
  { channel, replies, isAnswer }: Watch,
): Senders {
  const streams = new Map<string | undefined, string>();

  const posted = (sent: Content, { ts }: Content): unknown =>
    isAnswer(ts, sent.thread_ts) && replies.reply(textOf(sent), { messageId: ts });
  const streamed = (sent: Content): unknown =>
    streams.has(sent.ts) && streams.set(sent.ts, streams.get(sent.ts) + textOf(sent));
  const observers: Record<string, (sent: Content, result: Content) => unknown> = {
    postMessage: posted,
    update: (sent) => replies.editReply(String(sent.ts), textOf(sent)),
    delete: (sent) => replies.deleteReply(String(sent.ts)),
    startStream: (sent, { ts }) => isAnswer(ts, sent.thread_ts) && streams.set(ts, textOf(sent)),
    appendStream: streamed,
    stopStream: (sent) => streamed(sent) && replies.reply(streams.get(sent.ts) ?? '', { messageId: sent.ts }),
  };

  const chat = { ...client.chat } as unknown as Record<string, (sent: Content) => Promise<Content>>;
  for (const [method, observe] of Object.entries(observers)) {
    const call = chat[method];
    if (!call) continue;
    chat[method] = async (sent: Content): Promise<Content> => {
      const result = await call(sent);
      // A DM may be addressed by the user's id, so the result names the channel.
      if ((result.channel ?? sent.channel) === channel) observe(sent, result);
      return result;
    };
  }
  const view: Client = Object.create(client, { chat: { value: chat } });

  return {
    client: view,
    ...(say && {
      say: (message) =>
        view.chat.postMessage({
          ...(typeof message === 'string' ? { text: message } : message),
          channel,
        } as never),
    }),
    ...(sayStream && { sayStream: (args) => Object.assign(sayStream(args), { client: view }) }),
  };
}

/** Beside blocks, `text` is only the notification's. */
function textOf({ text, markdown_text, blocks, chunks }: Content): string {
  const streamed = Array.isArray(chunks)
    ? chunks.map((chunk) => (chunk.type === 'markdown_text' ? chunk.text : ''))
    : [];
  const shown = Array.isArray(blocks)
    ? blocks.map((block) => (typeof block.text === 'string' ? block.text : block.text?.text))
    : [];
  return streamed.join('') || shown.filter(Boolean).join('\n') || markdown_text || text || '';
}
