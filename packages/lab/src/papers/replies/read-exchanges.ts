import { basename } from 'node:path';
import { type Conversation, conversationFault, type Message } from '@restitch/core';
import { readJsonLines } from '../../rows/read-json-lines.js';
import type { Row } from '../../rows/row.js';
import { scoreWords } from '../../scores/tokens.js';
import { historyBefore } from '../../synth/zh/history-before.js';

/** A turn with the message that truly came next. */
export interface Exchange extends Row {
  reply: string;
  /** Its file, and the first word of an id such as `kdconv-7`. Replies of one corpus share a style. */
  corpus: string;
}

type Line = Partial<Conversation> & { id?: unknown; reply?: unknown; turns?: Message[] };

/** As in Restoration-200K. */
export const HISTORY_LENGTH = 4;

/**
 * Every change of speaker in files of dialogues (`turns`) or of rows (`history`, `text` and perhaps `reply`).
 * A turn and reply that recur count once, so that they can't fall on both sides of a split.
 */
export async function readExchanges(files: readonly string[]): Promise<Exchange[]> {
  const exchanges = new Map<string, Exchange>();
  for (const file of files) {
    for await (const line of readJsonLines(file)) {
      if ('fault' in line) throw new Error(`${line.place}: ${line.fault}`);
      const { id = line.line, turns, history, text, reply } = Object(line.value) as Line;
      const fault = conversationFault(turns ? { history: turns, text: '' } : { history, text });
      if (fault) throw new Error(`${line.place}: ${fault}`);
      const texts = speeches(
        turns ?? [
          ...(history as Message[]),
          { role: 'user', text: text as string },
          { role: 'bot', text: typeof reply === 'string' ? reply : '' },
        ],
      );
      const corpus = [basename(file, '.jsonl'), ...(/^\p{L}+(?=-)/u.exec(String(id)) ?? [])].join(' ');
      for (const [at, reply] of texts.slice(1).entries()) {
        const text = texts[at] as string;
        const history = historyBefore(texts, at, HISTORY_LENGTH);
        const key = `${text}\n${reply}`;
        if (!exchanges.has(key))
          exchanges.set(key, { id: `${id}#${at}`, corpus, history, text, restored: text, reply });
      }
    }
  }
  return [...exchanges.values()];
}

/** Joins the messages that one speaker sent in a row. */
function speeches(messages: readonly Message[]): string[] {
  const said = messages.filter(({ text }) => scoreWords(text).length > 0);
  const texts: string[] = [];
  for (const [at, { role, text }] of said.entries()) {
    texts.push(said[at - 1]?.role === role ? `${texts.pop()} ${text}` : text);
  }
  return texts;
}
