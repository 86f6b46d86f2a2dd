// What sessions and adapters add to a bare `restore` call, and how they hold up under load.
import { EventEmitter } from 'node:events';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setImmediate as nextLoop } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { TestAdapter, TurnContext } from 'botbuilder-core';
import { createRestitch, type Decision } from 'restitch';
import { restitch as botframework } from 'restitch/botframework';
import { restitch as express } from 'restitch/express';
import { percentile, printTable, scaled } from './measure.ts';

const FIRST = "What's the weather in Paris this weekend?";
const REPLY = 'Mostly sunny, with a high of 21 °C on Saturday and light rain on Sunday evening.';
const NEXT = 'and in Rome?';
const HISTORY = [
  { role: 'user', text: FIRST },
  { role: 'bot', text: REPLY },
] as const;

const restitch = createRestitch({ deadlineMs: 60_000 });
await restitch.ready();
let turns = 0;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A new session that holds HISTORY, so that every path gives the model the same input. */
async function prepared(): Promise<string> {
  const session = restitch.session(`${turns++}`);
  await session.turn(FIRST);
  await session.reply(REPLY);
  return session.id;
}

const channel = new TestAdapter();
const onTurn = botframework({ restitch, session: ({ activity }) => activity.id });
const onRequest = express({ restitch, session: ({ body }) => body.id });

/** Each path is handed its host's objects ready-made: building them is the host's cost. */
const PATHS: Record<string, (id: string) => () => Promise<unknown>> = {
  restore: () => () => restitch.restore({ history: HISTORY, text: NEXT }),
  session: (id) => async () => {
    const session = restitch.session(id);
    await session.turn(NEXT, { messageId: id });
    await session.reply(REPLY);
  },
  'Bot Framework': (id) => {
    const context = new TurnContext(channel, { ...channel.makeActivity(NEXT), id });
    return () => onTurn.onTurn(context, async () => void (await context.sendActivity(REPLY)));
  },
  Express: (id) => {
    const request = { body: { text: NEXT, id }, get: () => id };
    const response = Object.assign(new EventEmitter(), {
      statusCode: 200,
      json: (_body: unknown): void => {},
    });
    return async () => {
      await new Promise((next) => onRequest(request as never, response as never, next));
      response.json({ reply: REPLY });
      response.emit('finish');
    };
  },
};

// Interleaved, so that drift in the machine's speed falls on all paths alike. The first fifth warms up.
const times = new Map(Object.keys(PATHS).map((name) => [name, [] as number[]]));
const rounds = scaled(1500);
for (let round = 0; round < rounds; round++) {
  for (const [name, path] of Object.entries(PATHS)) {
    const id = await prepared();
    const ms = await timed(path(id));
    if (round >= Math.floor(rounds / 5)) times.get(name)?.push(ms);
    const restored = name === 'restore' || (await restitch.session(id).history())[2]?.restored;
    if (!restored) throw new Error(`${name} did not restore the turn`);
  }
}
const median = (name: string): number => percentile(times.get(name) ?? [], 0.5);
const bare = median('restore');
printTable(
  'A turn and its reply, against a bare restore call (target: under 1.10)',
  [...times.keys()].map((path) => ({ path, 'p50 ms': median(path), ratio: median(path) / bare })),
);

// The monitor's readings include its own 1 ms period.
const delay = monitorEventLoopDelay({ resolution: 1 });
const load = scaled(100);
delay.enable();
const loadMs = await timed(() =>
  Promise.all(
    Array.from({ length: 32 }, async () => {
      for (let turn = 0; turn < load; turn++) await restitch.session(await prepared()).turn(NEXT);
    }),
  ),
);
delay.disable();
const [p99, run] = [Math.max(0, delay.percentile(99) / 1e6 - 1), loadMs / (32 * load)];
printTable('The event loop with 32 callers (target: under 1)', [
  { 'p99 delay ms': p99, 'one model run ms': run, ratio: p99 / run },
]);

const huge = Buffer.alloc(10e6, 'word 123 ').toString();
const hugeTimes: number[] = [];
let decision: Decision | undefined;
for (let round = 0; round < 21; round++) {
  const session = restitch.session(await prepared());
  hugeTimes.push(await timed(async () => (decision = await session.turn(huge))));
}
const hugeMs = percentile(hugeTimes, 0.5);
printTable('A 10 MB message', [
  { reason: `${decision?.reason}`, 'p50 ms': hugeMs, 'against restore': hugeMs / bare },
]);

// A first turn never reaches the model, so this is the store alone.
setFlagsFromString('--expose-gc');
const collect: () => void = runInNewContext('gc');
const heap: { sessions: string; 'heap MB': number }[] = [];
for (let step = 1; step <= 5; step++) {
  for (let count = 0; count < scaled(200_000); count++) {
    const session = restitch.session(`many-${turns++}`);
    await session.turn(`${FIRST} ${turns}`, { messageId: `${turns}` });
    await session.reply(`${REPLY} ${turns}`);
    if (count % 1000 === 0) await nextLoop();
  }
  collect();
  heap.push({ sessions: `${step * scaled(200_000)}`, 'heap MB': process.memoryUsage().heapUsed / 2 ** 20 });
}
printTable(
  'Memory as sessions come and go',
  heap.map((row) => ({ ...row, 'against the first row': row['heap MB'] / (heap[0]?.['heap MB'] ?? 1) })),
);
await restitch.close();
