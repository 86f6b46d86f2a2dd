import { join } from 'node:path';
import { Mmi } from '@restitch/lab/papers/replies/mmi';
import { restitch } from 'restitch/express';
import { converse } from './converse.ts';

const mmi = await Mmi.load(join(import.meta.dirname, 'model'));
const middleware = restitch({ deadlineMs: 30_000 });

// A single-turn generator: it never sees the history.
await converse(middleware, ({ text }) => mmi.reply(text), ['你去过故宫吗？', '门票多少钱？', '那长城呢？']);
await Promise.all([mmi.close(), middleware.restitch.close()]);
