import type { Restitch } from '@restitch/core';
import { messageSchema } from '@restitch/lab/experiments/message-schema';
import { Hono } from 'hono';
import { z } from 'zod';
import { readBody } from './read-body.js';

/** Many languages write an unset field as null. */
function optional<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

const text = z.string();
const id = z
  .union([z.string(), z.int().transform(String)], 'must be a string or a whole number')
  .refine((value) => value.trim() !== '' && value.length <= 1024, 'must have 1 to 1,024 characters');
const unit = { session: optional(id), user: optional(id) };
const restoreBody = z.object({ ...unit, history: z.array(messageSchema), text });
const turnBody = z.object({ ...unit, session: id, text, messageId: optional(id) });
const replyBody = turnBody.extend({ expects: optional(z.enum(['prompt', 'code'])) });
const outcomeBody = z
  .object({ ...unit, name: text.min(1), value: optional(z.union([z.number(), z.boolean()])) })
  .refine(({ session, user }) => session || user, 'must have "session" or "user"');

/** The HTTP API that docs/server.md describes. */
export function apiRoutes(restitch: Restitch): Hono {
  return new Hono()
    .get('/health', (context) => context.json({ status: 'ok' }))
    .post('/v1/restore', async (context) => {
      const { history, text, session, user } = await readBody(context, restoreBody);
      return context.json(await restitch.restore({ history, text }, { session, user }));
    })
    .post('/v1/turn', async (context) => {
      const { session, user, text, messageId } = await readBody(context, turnBody);
      return context.json(await restitch.session(session, { user }).turn(text, { messageId }));
    })
    .post('/v1/reply', async (context) => {
      const { session, text, messageId, expects } = await readBody(context, replyBody);
      await restitch.session(session).reply(text, { messageId, expects });
      return context.body(null, 204);
    })
    .post('/v1/outcome', async (context) => {
      const { session, user, name, value } = await readBody(context, outcomeBody);
      await restitch.outcome({ session, user }, name, value);
      return context.body(null, 204);
    });
}
