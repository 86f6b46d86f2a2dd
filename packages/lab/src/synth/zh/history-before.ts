import type { Message } from '@restitch/core';

/** The last `length` texts before `index`, with roles set so that the speaker at `index` is the user. */
export function historyBefore(texts: string[], index: number, length: number): Message[] {
  return texts
    .slice(Math.max(0, index - length), index)
    .map((text, i, all): Message => ({ role: (all.length - i) % 2 === 1 ? 'bot' : 'user', text }));
}
