import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Redis } from 'ioredis';
import { createClient } from 'redis';
import { type RedisClient, redisStore } from 'restitch';
import { FOLLOW_UP, PARIS, ROME } from '../adapters/scripted-restorer.ts';
import { until } from '../adapters/until.ts';
import { startRestitch } from '../sessions/start-restitch.ts';
import { storeContract } from './contract.ts';
import { needRedis, RedisServer } from './redis-server.ts';

const clients = {
  async redis(url: string) {
    const client = await createClient({ url }).connect();
    return { client, close: () => client.destroy() };
  },
  async ioredis(url: string) {
    const client = new Redis(url);
    await once(client, 'ready');
    return { client, close: () => client.disconnect() };
  },
};

describe('redisStore', () => {
  const server = new RedisServer();
  let admin: Redis;
  before(async function () {
    needRedis(this);
    await server.start();
    admin = new Redis(server.url).on('error', () => {});
  });
  after(async () => {
    admin?.disconnect();
    await server.stop();
  });

  for (const [name, connect] of Object.entries(clients)) {
    describe(`on ${name}`, () => {
      let client: RedisClient;
      let close: () => void;
      let stores = 0;
      const create = (limits = {}) => redisStore(client, { prefix: `${name}${stores++}:`, ...limits });
      before(async () => ({ client, close } = await connect(server.url)));
      after(() => close());

      storeContract(create);

      it('returns the first decision to a replica that gets the message again', async () => {
        const store = create();
        const [one, two] = [startRestitch({ store }), startRestitch({ store })];
        await one.session.turn(PARIS);
        const first = await one.session.turn(FOLLOW_UP, { messageId: 'm' });
        assert.deepEqual(await two.session.turn(FOLLOW_UP, { messageId: 'm' }), first);
      });

      const outages = {
        hung: [() => server.freeze(true), () => server.freeze(false)],
        stopped: [() => server.stop(), () => server.start()],
      };
      for (const [state, [begin, end]] of Object.entries(outages)) {
        it(`answers every turn while the server is ${state}, then makes up what it missed`, async () => {
          const { restitch, session, warnings } = startRestitch({ store: create(), deadlineMs: 4000 });
          const traffic = () =>
            Array.from({ length: 20 }, (_, at) => restitch.session(`s${at % 5}`).turn('hello'));
          const inFlight = traffic();
          await begin?.();
          try {
            const during = await Promise.all([...inFlight, ...traffic()]);
            assert.ok(during.every(({ text }) => text === 'hello'));
            assert.equal((await session.turn(PARIS)).reason, 'store-unavailable');
            await session.reply('Sunny.');
          } finally {
            await end?.();
          }
          await until(async () => (await session.history()).length === 2);
          assert.equal((await session.turn(FOLLOW_UP)).text, ROME);
          assert.match(warnings.join(), /store is unavailable/);
        });
      }
    });
  }

  it('reads version 1 values, skips others, and sets an expiry', async () => {
    const values = readFileSync(new URL('fixtures/history-v1.jsonl', import.meta.url), 'utf8')
      .trim()
      .split('\n');
    await admin.rpush('restitch:chat', ...values, '{"v":2,"id":"b","role":"user","text":"newer"}', 'damaged');
    const { session } = startRestitch({ store: redisStore(admin) });
    await session.editReply('7', 'For which day?');
    assert.deepEqual(await admin.lrange('restitch:chat', 0, 1), values);
    assert.equal((await session.turn(FOLLOW_UP)).text, ROME);
    assert.equal((await session.history()).length, 3);
    assert.ok((await admin.pttl('restitch:chat')) > 0);
  });

  it('loses no turn of two processes that share a session', async () => {
    const script = new URL('replica.ts', import.meta.url);
    const replicas = ['a', 'b'].map((name) => fork(script, [server.url, name], { execArgv: [] }));
    await Promise.all(replicas.map((replica) => once(replica, 'message')));
    await Promise.all(replicas.map((replica) => replica.send('go') && once(replica, 'exit')));
    const texts = (await redisStore(admin).read('shared')).map(({ text }) => text);
    for (const name of ['a', 'b']) {
      const expected = Array.from({ length: 100 }, (_, turn) => `${name} ${turn}`);
      assert.deepEqual(
        texts.filter((text) => text.startsWith(name)),
        expected,
      );
    }
  });
});
