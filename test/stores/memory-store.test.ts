import assert from 'node:assert/strict';
import { memoryStore } from 'restitch';
import { entry, storeContract } from './contract.ts';

describe('memoryStore', () => {
  storeContract(memoryStore);

  for (const limits of [{ maxSessions: 2 }, { maxBytes: 5000 }]) {
    it(`drops the least recently used session at ${Object.keys(limits)}`, async () => {
      const store = memoryStore(limits);
      for (const session of ['a', 'b', 'c']) await store.append(session, entry('1', 'x'.repeat(1000)));
      const sizes = await Promise.all(
        ['a', 'b', 'c'].map(async (session) => (await store.read(session)).length),
      );
      assert.deepEqual(sizes, [0, 1, 1]);
    });
  }

  it('trims a session that outgrows maxBytes, where lru-cache would drop it whole', async () => {
    const store = memoryStore({ maxBytes: 5000 });
    for (const id of ['1', '2', '3']) await store.append('a', entry(id, 'x'.repeat(1000)));
    assert.deepEqual(
      (await store.read('a')).map(({ id }) => id),
      ['2', '3'],
    );
  });
});
