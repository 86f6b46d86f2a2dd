import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import type { Entry, Store } from 'restitch';

export const entry = (id: string, text = `text of ${id}`): Entry => ({ id, role: 'user', text });

/** What every store must do. `create` returns an empty one. */
export function storeContract(create: (limits?: { maxMessages?: number; idleMs?: number }) => Store): void {
  it('keeps sessions apart, and clears one', async () => {
    const store = create();
    await store.append('a', entry('1'));
    await store.append('b', entry('2'));
    await store.clear('a');
    assert.deepEqual([await store.read('a'), await store.read('b')], [[], [entry('2')]]);
  });

  it('loses none of many appends made at once, and takes each id once', async () => {
    const store = create({ maxMessages: 100 });
    const ids = Array.from({ length: 50 }, (_, index) => `${index}`);
    const earlier = await Promise.all([...ids, ...ids].map((id) => store.append('a', entry(id))));
    assert.deepEqual(earlier, [...ids.map(() => undefined), ...ids.map((id) => entry(id))]);
    assert.deepEqual(
      await store.read('a'),
      ids.map((id) => entry(id)),
    );
  });

  it('behaves like a bounded list, whatever the ids and text', async () => {
    const id = fc.constantFrom('1', '11', '"', '\\', '1"', '%s', '中', '\ud83d');
    const step = fc.record({ append: fc.boolean(), id, text: fc.string({ unit: 'binary' }) });
    const property = fc.asyncProperty(fc.array(step), async (steps) => {
      const store = create({ maxMessages: 3 });
      let list: Entry[] = [];
      for (const { append, id, text } of steps) {
        await store[append ? 'append' : 'replace']('a', entry(id, text));
        if (!append) list = list.map((old) => (old.id === id ? entry(id, text) : old));
        else if (list.every((old) => old.id !== id)) list = [...list, entry(id, text)].slice(-3);
      }
      assert.deepEqual(await store.read('a'), list);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('forgets an idle session', async () => {
    const store = create({ idleMs: 20 });
    await store.append('a', entry('1'));
    await sleep(60);
    assert.deepEqual(await store.read('a'), []);
  });

  it('rejects a bad limit by name', () => {
    assert.throws(() => create({ maxMessages: 0 }), /maxMessages must be/);
  });
}
