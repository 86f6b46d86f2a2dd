import assert from 'node:assert/strict';
import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { FOLLOW_UP, PARIS } from '../adapters/scripted-restorer.ts';
import { until } from '../adapters/until.ts';
import { startRestitch } from './start-restitch.ts';

describe('sessions on the bundled model', () => {
  const children: ChildProcess[] = [];
  const onChild = (message: unknown) => children.push((message as { process: ChildProcess }).process);
  before(() => subscribe('child_process', onChild));
  after(() => unsubscribe('child_process', onChild));

  it('answer every turn when the engine is killed in traffic, and restore again by themselves', async () => {
    const { restitch } = startRestitch({ restorer: undefined, language: 'en' });
    let sessions = 0;
    async function followUp() {
      const session = restitch.session(`${sessions++}`);
      await session.turn(PARIS);
      return session.turn(FOLLOW_UP);
    }
    await restitch.ready();
    const traffic = Array.from({ length: 50 }, followUp);
    await traffic[0];
    children[0]?.kill('SIGKILL');
    const decisions = await Promise.all(traffic);
    assert.ok(decisions.some(({ reason }) => reason === 'unavailable'));
    for (const { reason, text } of decisions)
      assert.match(text, reason === 'restored' ? /weather in Rome/ : /^and in Rome\?$/);
    await until(async () => (await followUp()).reason === 'restored');
  });
});
