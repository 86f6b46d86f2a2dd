import assert from 'node:assert/strict';
import { memoryStore, type Store } from 'restitch';
import { PARIS } from '../adapters/scripted-restorer.ts';
import { until } from '../adapters/until.ts';
import { startRestitch } from '../sessions/start-restitch.ts';

describe('a store that fails', () => {
  function failing() {
    const inner = memoryStore();
    const state = { down: false, calls: 0 };
    const methods = Object.entries(inner).map(([name, method]) => [
      name,
      async (...values: unknown[]) => {
        if (values[0] === 'chat') state.calls++;
        if (state.down) throw new Error('secret password');
        return method(...values);
      },
    ]);
    return { inner, state, ...startRestitch({ store: Object.fromEntries(methods) as Store }) };
  }

  it('is not asked again by each turn, and its message is not repeated', async () => {
    const { state, session, warnings } = failing();
    state.down = true;
    for (let turn = 0; turn < 10; turn++) await session.turn(PARIS);
    assert.equal(state.calls, 1);
    assert.deepEqual(
      warnings.map((warning) => warning.includes('secret')),
      [false],
    );
  });

  it('later gets the clear and the turns that it missed, without any number that may be a code', async () => {
    const { inner, state, session } = failing();
    await session.turn(PARIS);
    state.down = true;
    await session.clear();
    await session.turn('it is 4829');
    state.down = false;
    await until(async () => (await session.history()).length > 0);
    assert.deepEqual(
      (await inner.read('chat')).map(({ text }) => text.trim()),
      ['it is'],
    );
  });
});
