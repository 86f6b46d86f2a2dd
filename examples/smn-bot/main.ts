import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bestOf } from '@restitch/lab/papers/replies/reply-model';
import { ReplyPool } from '@restitch/lab/papers/replies/reply-pool';
import { Smn } from '@restitch/lab/papers/replies/smn';
import type { Conversation } from 'restitch';
import { restitch } from 'restitch/express';
import { converse } from '../mmi-bot/converse.ts';

const pool = new ReplyPool(
  readFileSync(join(import.meta.dirname, 'replies.txt'), 'utf8')
    .trim()
    .split(/\r?\n/),
);
const smn = await Smn.load(join(import.meta.dirname, 'model'));
const middleware = restitch({ deadlineMs: 30_000 });

async function answer(conversation: Conversation): Promise<string | undefined> {
  const candidates = pool.candidates(conversation);
  return bestOf(candidates, await smn.score(conversation, candidates));
}

await converse(middleware, answer, ['你去过西安吗？', '那里有什么好吃的？']);
await Promise.all([smn.close(), middleware.restitch.close()]);
