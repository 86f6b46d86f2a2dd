import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { type LogLine, memoryStore } from 'restitch';
import { FOLLOW_UP, PARIS, ROME } from '../adapters/scripted-restorer.ts';
import { startRestitch } from './start-restitch.ts';

/** Everything that outlives an exchange: the store, a log with text, and what the restorer saw. */
async function kept(reply: string, turn: string, redact?: (text: string) => string) {
  const store = memoryStore();
  const lines: LogLine[] = [];
  const log = { text: true, write: (batch: readonly LogLine[]) => void lines.push(...batch) };
  const { session, restitch, restorer } = startRestitch({ store, log, redact });
  await session.turn(PARIS);
  await session.reply(reply);
  const decision = await session.turn(turn, { messageId: 'm' });
  await session.turn('thanks');
  await restitch.close();
  const noise = ['id', 'time', 'ms', 'session'];
  const withoutNoise = (key: string, value: unknown) => (noise.includes(key) ? undefined : value);
  const stored = JSON.stringify([await store.read('chat'), lines], withoutNoise);
  return { decision, stored, all: stored + JSON.stringify(restorer.seen) };
}

describe('secrets', () => {
  const secrets = [
    ['OK.', 'my card is 4111111111111111', '1111'],
    ['OK.', 'use 5500-0000-0000-0004 12/29 for it', '5500'],
    ['OK.', 'amex 3782 822463 10005', '822463'],
    ['OK.', 'order 123 4111 1111 1111 1111', '4111'],
    ['OK.', '卡号６２０００００００００００００５', '６２'],
    ['OK.', '482913', '482913'],
    ['OK.', '482 913', '913'],
    ['OK.', 'the code is 482913.', '482913'],
    ['OK.', 'my PIN is 4829', '4829'],
    ['OK.', 'G-482913 is what Google sent as verification code', '482913'],
    ['OK.', '验证码是482913', '482913'],
    ['Enter the verification code we sent you.', 'it says 48291377', '4829'],
    ['Enter the verification code we sent you.', 'K7F-9Q2', '9Q2'],
    ["What's the code?", 'I got 482913', '482913'],
    ['Your sign-in code is 482913.', 'thanks', '482913'],
    ['We charged 4242 4242 4242 4242.', 'thanks', '4242'],
  ] as const;
  for (const [reply, turn, secret] of secrets) {
    it(`keeps nothing of ${secret} in "${reply}" / "${turn}"`, async () => {
      const { decision, all } = await kept(reply, turn);
      assert.equal(decision.text, turn);
      assert.ok(all.includes(PARIS) && !all.includes(secret), all);
    });
  }

  const harmless = [
    ['OK.', 'where is order 482913?'],
    ["What's your order number?", '482913'],
    ['OK.', 'what does error code 482913 mean?'],
    ['OK.', 'call +44 20 7946 0958 on 2026-03-04'],
    ['OK.', 'track 1234567890123456'],
    ['OK.', 'how do I reset my password on Windows Server 2019?'],
    ['Do you want to reset your password?', 'and for the 2024 account?'],
    ['OK.', 'a 1200 by 800 image'],
  ] as const;
  for (const [reply, turn] of harmless) {
    it(`keeps "${turn}" after "${reply}"`, async () => {
      const { decision, stored } = await kept(reply, turn);
      assert.notEqual(decision.reason, 'sensitive');
      assert.ok(stored.includes(turn));
    });
  }

  it('finds any valid card number, however it is grouped', async () => {
    const cards = fc.tuple(fc.stringMatching(/^[3-6]\d{14}$/), fc.constantFrom('', ' ', '-'));
    const property = fc.asyncProperty(cards, async ([body, separator]) => {
      const digits = [...body].map((digit, at) => Number(digit) * (at % 2 ? 1 : 2)).join('');
      const card = body + ((1000 - [...digits].reduce((sum, digit) => sum + Number(digit), 0)) % 10);
      const { stored } = await kept('OK.', `charge ${card.match(/.{4}/g)?.join(separator)} today`);
      assert.match(stored, /"charge +today"/);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('leaves the rest to redact, which does not change what the bot gets', async () => {
    const { decision, stored } = await kept('Rome is far.', FOLLOW_UP, (text) =>
      text.replaceAll('Rome', 'X'),
    );
    assert.equal(decision.text, ROME);
    assert.ok(stored.includes("What's the weather in X?") && !stored.includes('Rome'));
  });

  it('keeps no text when redact throws', async () => {
    const { decision, stored } = await kept('OK.', FOLLOW_UP, () => assert.fail());
    assert.equal(decision.text, FOLLOW_UP);
    assert.doesNotMatch(stored, /Rome|Paris/);
  });

  it('hides them in a history that the caller brings, without moving its offsets', async () => {
    const { restitch, restorer } = startRestitch();
    await restitch.restore({ history: [{ role: 'user', text: 'pay 4111111111111111 now' }], text: 'again' });
    assert.equal(restorer.seen[0]?.history[0]?.text, `pay ${' '.repeat(16)} now`);
  });
});
