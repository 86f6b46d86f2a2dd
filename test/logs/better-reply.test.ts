import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { betterReply, fileLog, hashId, type LogLine, type RestitchOptions } from 'restitch';
import { FOLLOW_UP, PARIS, ROME } from '../adapters/scripted-restorer.ts';
import { runRestitch, workspace } from '../experiments/run-restitch.ts';
import { startRestitch } from '../sessions/start-restitch.ts';

/** A follow-up's decision, and a bot that answers only the whole question. */
async function followUp(options: RestitchOptions = {}, turnOptions = {}) {
  const started = startRestitch(options);
  await started.session.turn(PARIS);
  const decision = await started.session.turn(FOLLOW_UP, turnOptions);
  const asked: string[] = [];
  const bot = {
    restitch: started.restitch,
    respond: async (text) => asked.push(text) && (text === ROME ? 'Sunny.' : 'Sorry?'),
    score: (reply) => Number(reply === 'Sunny.'),
  };
  async function choices() {
    await started.restitch.close();
    return started.events.filter(({ type }) => type === 'choice');
  }
  return { ...started, decision, asked, bot, choices };
}

function listLog(options = {}) {
  const lines: LogLine[] = [];
  return { ...options, lines, write: (batch) => void lines.push(...JSON.parse(JSON.stringify(batch))) };
}

describe('betterReply', () => {
  const { path } = workspace();

  it('answers both texts, and tells the stream which reply it kept', async () => {
    const { decision, bot, asked, choices } = await followUp();
    const scores = { original: 0, restored: 1 };
    assert.deepEqual(await betterReply(decision, bot), { reply: 'Sunny.', kept: 'restored', scores });
    assert.deepEqual(asked, [FOLLOW_UP, ROME]);
    const [choice, ...more] = await choices();
    assert.deepEqual(
      [choice.decision, choice.kept, choice.session, more],
      [decision.id, 'restored', 'chat', []],
    );
  });

  it('keeps the original only when its reply scores higher', async () => {
    const { decision, restitch } = await followUp();
    const score = fc.oneof(fc.double(), fc.constant(1));
    const property = fc.asyncProperty(score, score, async (original, restored) => {
      const { reply } = await betterReply(decision, {
        restitch,
        respond: (text) => ({ text }),
        score: async (_reply, text) => (text === ROME ? restored : original),
      });
      assert.equal(reply.text, original > restored ? FOLLOW_UP : ROME);
    });
    await fc.assert(property, { seed: 1 });
  });

  for (const [name, options, turnOptions] of [
    ['a turn that was not restored', { threshold: 1 }],
    ['a turn whose restorer failed', { restorer: { restore: () => Promise.reject(new Error()) } }],
    ['a control arm', { experiment: { name: 'trial', share: 0 } }],
    ['shadow mode', { shadow: true }],
    ['the off switch', { enabled: false }],
    ['an answer to a prompt', {}, { host: { name: 'host', replace: 'auto', parsed: 'prompt' } }],
  ]) {
    it(`answers only the original for ${name}`, async () => {
      const { decision, bot, asked, choices } = await followUp(options, turnOptions);
      const result = await betterReply(decision, { ...bot, score: () => assert.fail() });
      assert.deepEqual(
        [result, asked, await choices()],
        [{ reply: 'Sorry?', kept: 'original' }, [FOLLOW_UP], []],
      );
    });
  }

  it('compares where the adapter leaves the choice to the bot', async () => {
    const { decision, bot } = await followUp({}, { host: { name: 'host', replace: 'never' } });
    assert.equal((await betterReply(decision, bot)).reply, 'Sunny.');
  });

  it("rethrows the bot's own errors", async () => {
    const { decision, bot } = await followUp();
    const error = new Error('down');
    for (const part of ['respond', 'score']) {
      await assert.rejects(betterReply(decision, { ...bot, [part]: () => Promise.reject(error) }), error);
    }
  });

  it('replies although the log, the redactor and a subscriber fail, and after close()', async () => {
    const fail = () => assert.fail();
    const { decision, bot, restitch } = await followUp({ log: { text: true, immediate: true, write: fail } });
    restitch.decisions$.subscribe(fail);
    assert.equal((await betterReply(decision, bot)).reply, 'Sunny.');
    await restitch.close();
    assert.equal((await betterReply(decision, bot)).reply, 'Sunny.');
    const other = startRestitch({ log: listLog({ text: true, immediate: true }), redact: fail });
    assert.equal((await betterReply(decision, { ...bot, restitch: other.restitch })).reply, 'Sunny.');
  });

  it('warns of a score that is no number, and does not log it', async () => {
    const log = listLog();
    const { decision, bot, warnings, choices } = await followUp({ log });
    await betterReply(decision, { ...bot, score: (reply) => reply });
    await choices();
    assert.match(warnings.join(), /"score".*must return a number/);
    assert.deepEqual(log.lines.at(-1).scores, {});
  });

  it('names a wrong argument', async () => {
    const { decision, bot } = await followUp();
    await assert.rejects(betterReply(undefined, bot), /first argument must be a decision/);
    await assert.rejects(
      betterReply(decision, { ...bot, restitch: {} }),
      /restitch must be what createRestitch/,
    );
    await assert.rejects(betterReply(decision, { ...bot, score: 1 }), /score must be a function/);
  });

  it('logs the replies only when asked, and redacted', async () => {
    const [plain, full] = [listLog({ hashKey: 'pepper' }), listLog({ text: true })];
    const redact = (text) => text.replace('Sunny', '***');
    const { decision, bot, choices } = await followUp({ log: [plain, full], redact });
    await betterReply(decision, bot);
    await choices();
    assert.doesNotMatch(JSON.stringify(plain.lines), /Sunny|Sorry|Rome|"chat"/);
    assert.equal(plain.lines.at(-1).decision, hashId(decision.id, 'pepper'));
    assert.deepEqual(full.lines.at(-1).replies, { original: 'Sorry?', restored: '***.' });
  });

  it('writes version 1 as it was frozen, and a report counts a repeated choice once', async () => {
    const log = fileLog(path('log.jsonl'), { text: true });
    const { decision, bot, choices } = await followUp({ log, experiment: { name: 'trial', share: 1 } });
    await betterReply(decision, bot);
    await betterReply(decision, bot);
    await choices();
    const last = (file) => JSON.parse(readFileSync(file, 'utf8').trim().split('\n').at(-1));
    const steady = (line) => ({ ...line, id: '', time: 0, decision: '' });
    assert.deepEqual(steady(last(path('log.jsonl'))), steady(last('test/logs/fixtures/log-v1.jsonl')));
    const { stdout, status } = await runRestitch('report', path('log.jsonl'));
    assert.match(stdout, /Turns +2\n.*Restored replies kept +1 of 1/s);
    assert.equal(status, 0);
  });
});
