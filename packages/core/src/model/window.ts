import type { Conversation, Message } from '../conversation.js';
import { splitWords } from '../split-words.js';
import { chosenItems } from './chosen-items.js';
import { excerpt } from './excerpt.js';
import { numberInlineList, ORDINAL } from './inline-list.js';
import { type Block, Mark, type MarkedWord, readMessage } from './read-message.js';
import { trimHistory } from './trim-history.js';

export interface WindowWord extends MarkedWord {
  /** Index into the trimmed history, or -1 for the turn. */
  message: number;
  /** Words of one block are adjacent in their source, so a span may run over them. */
  block: number;
  item: number;
}

/** What the model reads: the turn's words, then those of the history, newest message first. */
export interface Window {
  words: WindowWord[];
  turnLength: number;
  history: readonly Message[];
  /** The length of the newest list, and the numbers that the turn names. */
  items: number;
  chosen: number[];
}

/** Chooses at most `size` words of the history. Undefined when the turn itself has more than that. */
export function buildWindow({ history: whole, text }: Conversation, size: number): Window | undefined {
  const history = trimHistory(whole);
  const words: WindowWord[] = splitWords(text).map(({ text, key, start, end, spaced }) => ({
    text,
    key,
    start,
    end,
    spaced,
    mark: Mark.none,
    message: -1,
    block: 0,
    item: 0,
  }));
  const turnLength = words.length;
  if (turnLength > size) return undefined;

  const turnKeys = new Set(words.map((word) => word.key));
  const read = new Map<number, Block[]>();
  let left = size;
  const take = (index: number, share: number): void => {
    const message = history[index];
    if (!message || read.has(index) || left < 4) return;
    const blocks = excerpt(readMessage(message.text), Math.min(left, Math.floor(share * size)), turnKeys);
    read.set(index, blocks);
    for (const block of blocks) left -= block.words.length;
  };
  const latest = (role: Message['role']): number => history.findLastIndex((message) => message.role === role);
  take(latest('user'), 0.45);
  take(latest('bot'), 0.6);
  if (history[0]?.role === 'user') take(0, 0.2);
  for (let index = history.length - 1; index >= 0; index--) take(index, 0.3);

  let block = 0;
  for (const [message, blocks] of [...read].sort(([a], [b]) => b - a)) {
    for (const { words: blockWords, item } of blocks) {
      block++;
      for (const { text, key, start, end, spaced, mark } of blockWords) {
        words.push({ text, key, start, end, spaced, mark, message, block, item });
      }
    }
  }
  if (ORDINAL.test(text)) {
    const reply = latest('bot');
    numberInlineList(words.filter(({ message }) => message === reply && message >= 0));
  }
  const listed = words.find(({ item }) => item > 0)?.message;
  const items = words.reduce((most, word) => (word.message === listed ? Math.max(most, word.item) : most), 0);
  return { words, turnLength, history, items, chosen: chosenItems(text, items) };
}
