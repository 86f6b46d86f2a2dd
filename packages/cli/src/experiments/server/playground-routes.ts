import { createRestitch, type Decision, type Message, memoryStore, type Restorer } from '@restitch/core';
import { messageSchema } from '@restitch/lab/experiments/message-schema';
import { Hono } from 'hono';
import { z } from 'zod';
import { playgroundPage } from '../pages/playground-page.js';
import { readBody } from './read-body.js';

/** A message of the playground's conversation. A user's has its decision. */
export interface PlayedMessage extends Message {
  decision?: Decision;
}

const playBody = z.object({
  messages: z.array(messageSchema).max(100, 'the playground takes 100; start a new conversation'),
  threshold: z.number().min(0).max(1).optional(),
});

/** The playground. It shares the API's restorer, but nothing typed in it reaches a log or an experiment. */
export function playgroundRoutes(restorer: Restorer, defaultThreshold?: number): Hono {
  const store = memoryStore();
  return new Hono()
    .get('/', (context) => context.html(playgroundPage()))
    .post('/playground', async (context) => {
      const { messages, threshold = defaultThreshold } = await readBody(context, playBody);
      const restitch = createRestitch({ restorer, threshold, store });
      // The whole conversation is played again, since a new threshold changes what later turns are restored from.
      const played: PlayedMessage[] = [];
      for (const { role, text } of messages) {
        const decision = role === 'user' ? await restitch.restore({ history: played, text }) : undefined;
        played.push({
          role,
          text,
          restored: decision?.reason === 'restored' ? decision.restored : undefined,
          decision,
        });
      }
      return context.json(played);
    });
}
