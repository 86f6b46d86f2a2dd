import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { type Conversation, createRestitch, memoryStore, sessionKey } from 'restitch';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from '../adapters/scripted-restorer.ts';
import { startRestitch } from './start-restitch.ts';

describe('a session', () => {
  it('keeps each turn as typed and as restored', async () => {
    const { session } = startRestitch();
    await session.turn(PARIS);
    await session.reply('Sunny.');
    const decision = await session.turn(FOLLOW_UP);
    assert.deepEqual([decision.text, decision.applied, decision.session], [ROME, true, 'chat']);
    assert.deepEqual(await session.history(), [
      { role: 'user', text: PARIS },
      { role: 'bot', text: 'Sunny.' },
      { role: 'user', text: FOLLOW_UP, restored: ROME },
    ]);
    await session.clear();
    assert.equal((await session.turn(FOLLOW_UP)).reason, 'first-turn');
  });

  it('restores with the bundled model', async () => {
    const { session } = startRestitch({ restorer: undefined });
    await session.turn(PARIS);
    await session.reply('Sunny, 21 °C.');
    assert.match((await session.turn(FOLLOW_UP)).text, /weather in Rome/);
  });

  it('has no default id', () => {
    const { restitch } = startRestitch();
    for (const id of [undefined, null, '', ' ', {}]) {
      assert.throws(() => restitch.session(id as never), /session id must be a string/);
    }
  });

  it('keeps calls in order and sessions apart, however long each restoration takes', async () => {
    const calls = fc.array(
      fc.record({ id: fc.constantFrom('a', 'b', 'c'), reply: fc.boolean(), wait: fc.nat(2) }),
      {
        maxLength: 15,
      },
    );
    const property = fc.asyncProperty(calls, async (calls) => {
      const seen = new Map<string, string[]>();
      async function restore({ history, text }: Conversation) {
        seen.set(
          text,
          history.map((message) => message.text),
        );
        await sleep(calls[Number(text)]?.wait);
        return { declined: 'complete' } as const;
      }
      const { restitch } = startRestitch({ restorer: { restore } });
      await Promise.all(
        calls.map(({ id, reply }, at) => restitch.session(id)[reply ? 'reply' : 'turn'](`${at}`)),
      );
      for (const [at, { id, reply }] of calls.entries()) {
        const before = calls.slice(0, at).flatMap((call, index) => (call.id === id ? `${index}` : []));
        if (!reply) assert.deepEqual(seen.get(`${at}`), before);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('gives different ids different keys', () => {
    const parts = fc.array(
      fc.string({ unit: fc.constantFrom('/', '%', '2', 'F', 'a'), minLength: 1, maxLength: 3 }),
      {
        minLength: 1,
      },
    );
    const decodes = (ids: string[]) =>
      assert.deepEqual(
        sessionKey(...ids)
          ?.split('/')
          .map(decodeURIComponent),
        ids,
      );
    fc.assert(fc.property(parts, decodes), { seed: 1 });
    assert.equal(sessionKey('ada', undefined), undefined);
    assert.equal(sessionKey('ada', {} as never), undefined);
  });

  it('does not add up the deadlines of turns that wait behind a hung restorer', async () => {
    let calls = 0;
    const restore = () => new Promise<never>(() => calls++);
    const { session } = startRestitch({ restorer: { restore, deadlineMs: 20 } });
    const decisions = await Promise.all(['one', 'two', 'three'].map((text) => session.turn(text)));
    assert.deepEqual([decisions.map(({ reason }) => reason), calls], [['timeout', 'timeout', 'timeout'], 1]);
    assert.equal((await session.history()).length, 3);
  });

  it('passes a 10 MB message through, and keeps only its start', async () => {
    const { session, restorer } = startRestitch();
    const text = '1234 and more '.repeat(750_000);
    const decision = await session.turn(text, { messageId: '1' });
    await session.reply(text);
    assert.deepEqual([decision.reason, decision.text === text, restorer.seen], ['too-long', true, []]);
    assert.deepEqual(
      (await session.history()).map((message) => message.text.length),
      [8000, 8000],
    );
  });

  it('answers a turn that is no string, and rejects such a reply', async () => {
    const { session } = startRestitch();
    assert.equal((await session.turn(undefined as never)).reason, 'invalid-input');
    await assert.rejects(session.reply({} as never), /reply must be a string/);
    assert.deepEqual(await session.history(), []);
  });

  it('skips one turn that is switched off, and every turn after close', async () => {
    const { session, restitch, events } = startRestitch();
    assert.equal((await session.turn(PARIS, { enabled: false })).reason, 'off');
    assert.deepEqual(await session.history(), []);
    await restitch.close();
    assert.deepEqual([(await session.turn(PARIS)).reason, events], ['off', []]);
  });

  it('rejects bad options by name', () => {
    const bad = {
      threshold: 2,
      deadlineMs: 0,
      store: {},
      log: console,
      redact: /x/,
      shadow: 'yes',
      restorer: {},
    };
    for (const [name, value] of Object.entries(bad)) {
      assert.throws(() => createRestitch({ [name]: value }), new RegExp(`${name} must be`));
    }
  });

  describe('redelivery', () => {
    it('returns the earlier decision, also while that is still being made', async () => {
      const { session, restitch, events, restorer } = startRestitch();
      await session.turn(PARIS);
      const deliver = () => session.turn(FOLLOW_UP, { messageId: 'm' });
      const [first, second] = await Promise.all([deliver(), deliver()]);
      await session.turn('and in Oslo?');
      assert.deepEqual([second, await deliver()], [first, first]);
      assert.equal((await session.history()).length, 3);
      await restitch.close();
      assert.deepEqual([events.length, restorer.seen.length], [3, 3]);
    });

    it('reports once a message that two replicas get at the same time', async () => {
      const store = memoryStore();
      const replicas = [startRestitch({ store }), startRestitch({ store })];
      const [first, second] = await Promise.all(
        replicas.map(({ session }) => session.turn(PARIS, { messageId: 'm' })),
      );
      assert.deepEqual(second, first);
      await Promise.all(replicas.map(({ restitch }) => restitch.close()));
      assert.equal(replicas.flatMap(({ events }) => events).length, 1);
    });

    it('recognises a message whose text was redacted', async () => {
      const { session, restitch, events } = startRestitch({ redact: (text) => text.replace('Rome', '') });
      await session.turn(PARIS);
      const first = await session.turn(FOLLOW_UP, { messageId: 'm' });
      const second = await session.turn(FOLLOW_UP, { messageId: 'm' });
      await restitch.close();
      assert.deepEqual([second.id, second.text, events.length], [first.id, ROME, 2]);
    });

    it('takes other text under a used id, or that id in another session, for a new turn', async () => {
      const { session, restitch } = startRestitch();
      const first = await session.turn(PARIS, { messageId: '1' });
      const second = await session.turn(FOLLOW_UP, { messageId: '1' });
      const third = await restitch.session('other').turn(PARIS, { messageId: '1' });
      assert.equal(second.text, ROME);
      assert.equal(new Set([first.id, second.id, third.id]).size, 3);
      assert.equal((await session.history()).length, 2);
    });
  });

  describe('replies', () => {
    it('are edited in place and deleted, and an unknown id adds nothing', async () => {
      const { session } = startRestitch();
      await session.reply('Thinking…', { messageId: '1' });
      await session.reply('Wrong.', { messageId: '2' });
      await session.turn(PARIS, { messageId: '1' });
      await session.editReply('1', 'Sunny.');
      await session.deleteReply('2');
      await session.editReply('3', 'Never sent.');
      assert.deepEqual(
        (await session.history()).map(({ text }) => text),
        ['Sunny.', PARIS],
      );
    });
  });

  describe('without a session', () => {
    it('reads only the opening and the latest messages of a huge history', async () => {
      const { restitch, restorer } = startRestitch();
      await restitch.restore({
        history: Array(1000).fill({ role: 'user', text: 'word '.repeat(1e5) }),
        text: 'hi',
      });
      const lengths = restorer.seen[0]?.history.map(({ text }) => text.length);
      assert.deepEqual(lengths, [8000, ...Array(979).fill(0), ...Array(20).fill(8000)]);
    });

    it('restores from the history given, and reports bad input', async () => {
      const { restitch } = startRestitch({ restorer: scriptedRestorer() });
      const history = [{ role: 'user', text: PARIS }] as const;
      assert.equal((await restitch.restore({ history, text: FOLLOW_UP })).text, ROME);
      for (const bad of [undefined, { text: 'hi' }, { history: [null], text: 'hi' }]) {
        assert.equal((await restitch.restore(bad as never)).reason, 'invalid-input');
      }
    });
  });
});
