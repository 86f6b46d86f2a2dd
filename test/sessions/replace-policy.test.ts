import assert from 'node:assert/strict';
import { type AdapterOptions, createAdapter, createRestitch, type HostTurn, type Restorer } from 'restitch';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from '../adapters/scripted-restorer.ts';

function start(options: AdapterOptions<null> = {}) {
  const adapter = createAdapter('test', {
    restorer: scriptedRestorer({ eager: true }),
    deadlineMs: 30_000,
    ...options,
  });
  return (text: string, rest: Partial<HostTurn> = {}) =>
    adapter.turn(null, { text, conversation: 'c', ...rest });
}

describe('the replace policy', () => {
  const cases = [
    ['Which city?', 'New York', 'answer'],
    ['How many guests? We seat up to 8.', '4', 'answer'],
    ['Please enter your name.', 'Ada King Lovelace', 'answer'],
    ['Your email:', 'ada@example.com', 'answer'],
    ['Shall I book it?', 'yes please', 'answer'],
    ['Which size?\n1. Small\n2. Large', 'the second one', 'answer'],
    ['请问您要去哪个城市？', '上海', 'answer'],
    ['Which city?', 'what about tomorrow', undefined],
    ['Which city?', 'how much?', undefined],
    ['Which order?', 'cancel it', undefined],
    ['Sunny. Anything else?', 'tomorrow', undefined],
    ['Done. How else can I help?', 'tomorrow', undefined],
    ['晴天。还有什么可以帮您？', '明天', undefined],
    ['请问您要去哪个城市？', '明天呢', undefined],
    ['Sunny.', 'tomorrow', undefined],
  ] as const;
  for (const [reply, turn, withheld] of cases) {
    it(`${withheld ? 'keeps' : 'replaces'} "${turn}" after ${JSON.stringify(reply)}`, async () => {
      const say = start();
      await (await say(PARIS)).reply(reply);
      const { decision, text } = await say(turn);
      assert.deepEqual([decision.withheld, decision.applied], [withheld, !withheld]);
      assert.deepEqual([decision.text, text], [`${PARIS} ${turn}`, withheld ? turn : decision.text]);
    });
  }

  it('keeps a prompt open while values are turned down, until the bot moves on', async () => {
    const say = start();
    await (await say(PARIS)).reply('Age', { expects: 'prompt' });
    await (await say('300')).reply('Too old.');
    const retry = await say('30');
    assert.equal(retry.decision.withheld, 'prompt');
    await retry.reply('Saved. Anything else?');
    assert.equal((await say('tomorrow')).decision.applied, true);
  });

  it("takes the bot's own mention out, and puts it back where it was", async () => {
    const say = start();
    await say(`@bot ${PARIS}`, { address: '@bot' });
    assert.equal((await say(`@bot ${FOLLOW_UP}`, { address: '@bot' })).text, `@bot ${ROME}`);
    assert.equal((await say(`${FOLLOW_UP} @bot`, { address: '@bot' })).text, `${ROME} @bot`);
    assert.equal((await say('@bot /help', { address: '@bot' })).decision.reason, 'command');
  });

  for (const [restored, withheld] of [
    ['and Bob again?', 'mention'],
    ['/ban @bob', 'command'],
  ] as const) {
    it(`never applies a rewrite that would lose a mention or run a command: ${withheld}`, async () => {
      const restorer: Restorer = { restore: async () => ({ restored, confidence: 1, approved: true }) };
      const { text, decision } = await start({ restorer, replace: 'always' })('and @bob?', {
        mentions: ['@bob'],
      });
      assert.deepEqual([text, decision.withheld], ['and @bob?', withheld]);
    });
  }

  it("updates a reply that another person's turn edits", async () => {
    const restorer = scriptedRestorer();
    const say = start({ restorer });
    await (await say(PARIS, { sender: 'ada' })).reply('Wait.', { messageId: 'r' });
    await (await say('fix that', { sender: 'bob' })).editReply('r', 'Sunny.');
    await say(FOLLOW_UP, { sender: 'ada' });
    assert.equal(restorer.seen.at(-1)?.history[1]?.text, 'Sunny.');
  });

  it('has no session for a group turn without a sender, or for a key that is an object or a promise', async () => {
    const onWarning = () => {};
    assert.equal((await start({ onWarning })(PARIS, { group: true })).decision.reason, 'no-session');
    for (const session of [() => ({}), async () => 'late']) {
      assert.equal(
        (await start({ onWarning, session: session as never })(PARIS)).decision.reason,
        'no-session',
      );
    }
  });

  it('rejects options that a shared instance would ignore', () => {
    const restitch = createRestitch({ restorer: scriptedRestorer() });
    assert.throws(() => createAdapter('test', { restitch, threshold: 0.5 }), /"threshold" has no effect/);
  });
});
