import type { Replies } from '@restitch/core';
import type { Transformer } from 'grammy';
import type { Message, ReplyKeyboardMarkup } from 'grammy/types';

interface Payload {
  chat_id?: number | string;
  message_thread_id?: number;
  message_id?: number;
  message_ids?: number[];
  text?: string;
  caption?: string;
  rich_message?: { markdown?: string };
  reply_markup?: Partial<ReplyKeyboardMarkup> & { force_reply?: boolean };
}

export interface Watch {
  chat: number;
  topic?: number;
  replies: Replies;
  /** Hears of each message sent, with the labels of its reply keyboard if it has one. */
  onSent(id: number | undefined, labels: string[] | undefined): void;
}

/** Drafts and chat actions are Telegram's typing events. */
const SENDS = /^send(?!ChatAction$|\w*Draft$)/;
const EDITS = /^editMessage(?:Text|Caption)$/;
const DELETES = /^deleteMessages?$/;

/** Keeps the history in step with the calls that succeed in one chat and topic. */
export function watchReplies({ chat, topic, replies, onSent }: Watch): Transformer {
  function record(method: string, payload: Payload, result: unknown): void {
    // The result has the text without its markup, but is only `true` when the call went out as a webhook reply.
    const [message] = [result].flat() as (Partial<Message> | undefined)[];
    const text =
      message?.text ??
      message?.caption ??
      payload.text ??
      payload.caption ??
      payload.rich_message?.markdown ??
      '';
    if (SENDS.test(method) && (payload.message_thread_id ?? topic) === topic) {
      // Inline buttons send no text, so they ask nothing of the next turn.
      const { keyboard, force_reply } = payload.reply_markup ?? {};
      const expects = keyboard || force_reply ? 'prompt' : undefined;
      // Ephemeral and scheduled messages all have the id 0.
      const id = message?.message_id || undefined;
      replies.reply(text, { messageId: id?.toString(), expects });
      onSent(
        id,
        keyboard?.flat().map((button) => (typeof button === 'string' ? button : button.text)),
      );
    } else if (EDITS.test(method)) {
      replies.editReply(String(payload.message_id), text);
    } else if (DELETES.test(method)) {
      for (const id of payload.message_ids ?? [payload.message_id]) replies.deleteReply(String(id));
    }
  }

  return async (previous, method, payload, signal) => {
    const response = await previous(method, payload, signal);
    const sent = payload as Payload | undefined;
    if (response.ok && sent && String(sent.chat_id) === String(chat)) record(method, sent, response.result);
    return response;
  };
}
