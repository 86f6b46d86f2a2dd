import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type Conversation, type ListMessage, listConversation } from '@restitch/core';
import express, { type RequestHandler } from 'express';

const AT_A_LOSS = '我没听懂，能换个说法吗？';

/**
 * Serves a bot as `POST /chat { messages }` behind the middleware, and plays one conversation with it: the turns on
 * the command line, or else `demo`.
 */
export async function converse(
  middleware: RequestHandler,
  bot: (conversation: Conversation) => Promise<string | undefined>,
  demo: string[],
): Promise<void> {
  const server = express()
    .post('/chat', express.json(), middleware, async (request, response) => {
      const conversation = listConversation(request.body.messages);
      response.json({ read: conversation.text, reply: (await bot(conversation)) ?? AT_A_LOSS });
    })
    .listen(0, '127.0.0.1');
  await once(server, 'listening');

  const messages: ListMessage[] = [];
  for (const text of process.argv.length > 2 ? process.argv.slice(2) : demo) {
    messages.push({ role: 'user', content: text });
    const response = await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/chat`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ messages }),
    });
    const { read, reply } = (await response.json()) as Record<string, string>;
    console.log(`you: ${text}${read === text ? '' : ` → ${read}`}\nbot: ${reply}`);
    if (read !== text)
      console.log(`     (without Restitch: ${(await bot(listConversation(messages))) ?? AT_A_LOSS})`);
    messages.push({ role: 'assistant', content: reply });
  }
  server.close();
}
