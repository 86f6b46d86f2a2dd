import type { Message } from '@restitch/core';
import { z } from 'zod';

export const messageSchema: z.ZodType<Message> = z.object({
  role: z.enum(['user', 'bot']),
  text: z.string(),
  restored: z
    .string()
    .nullish()
    .transform((restored) => restored ?? undefined),
});
