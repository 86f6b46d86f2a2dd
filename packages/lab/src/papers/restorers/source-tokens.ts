import type { Conversation } from '@restitch/core';
import { buildWindow, splitWords } from '@restitch/core/model';

/** How many words of the history are read. */
const WINDOW = 64;
// No word has these shapes.
const [MESSAGE, TURN, PICKED] = ['[eot]', '[sep]', '[pick]'];

export function tokensOf(text: string): string[] {
  return splitWords(text).map(({ key }) => key);
}

/** The history, oldest first, a separator and the turn (section 3.1). Undefined for a turn that is too long. */
export function sourceTokens(conversation: Conversation): string[] | undefined {
  const words = buildWindow(conversation, WINDOW)?.words.filter(({ message }) => message >= 0);
  if (!words) return undefined;
  const messages = Object.values(Object.groupBy(words, ({ message }) => message));
  const history = messages.flatMap((words = []) => [MESSAGE, ...words.map(({ key }) => key)]);
  return [...history.slice(1), TURN, ...tokensOf(conversation.text)];
}

/** PAC's input (section 3.2). */
export function withPicks(source: readonly string[], picks: readonly string[]): string[] {
  return [...source, PICKED, ...picks];
}
