import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import nock from 'nock';
import { createRestitch, type LogLine } from 'restitch';
import { type LlmOptions, llmRestorer } from 'restitch/llm';
import { mockNetwork } from '../adapters/mock-network.ts';
import { FOLLOW_UP, PARIS, ROME } from '../adapters/scripted-restorer.ts';
import { until } from '../adapters/until.ts';
import { completion, endpoint, KEY, OPTIONS, saying, serve, talk, WEATHER } from './endpoint.ts';

const start = (options: Partial<LlmOptions> = {}) =>
  createRestitch({ restorer: llmRestorer({ ...OPTIONS, ...options }) });

describe('llmRestorer', () => {
  mockNetwork();

  it('restores through a chat completions endpoint', async () => {
    nock('https://llm.test', { reqheaders: { authorization: `Bearer ${KEY}`, 'x-team': 'bots' } })
      .post(
        '/v1/chat/completions',
        (body) => body.model === 'small' && body.seed === 1 && !('temperature' in body),
      )
      .query({ 'api-version': '1' })
      .reply(200, completion(` ${ROME}\n`));
    const { text, reason, model } = await start({
      baseUrl: 'https://llm.test/v1/?api-version=1',
      apiKey: `${KEY}\n`,
      headers: { 'x-team': 'bots' },
      body: { seed: 1, temperature: undefined },
    }).restore(WEATHER);
    assert.deepEqual([text, reason, model], [ROME, 'restored', { name: 'llm', version: 'small' }]);
  });

  it('sends no key that it was not given', async () => {
    nock('https://llm.test', { badheaders: ['authorization'] })
      .post('/v1/chat/completions')
      .reply(200, completion(ROME));
    assert.equal((await start({ apiKey: undefined }).restore(WEATHER)).text, ROME);
  });

  it('is off unless configured, and has 3 seconds by default', () => {
    assert.throws(() => llmRestorer(undefined as never), /baseUrl must be/);
    assert.throws(() => llmRestorer({ ...OPTIONS, baseUrl: 'localhost:11434' }), /baseUrl must be/);
    assert.throws(() => llmRestorer({ ...OPTIONS, model: '' }), /model must be/);
    assert.throws(() => llmRestorer({ ...OPTIONS, deadlineMs: 0 }), /deadlineMs must be/);
    assert.throws(() => llmRestorer({ ...OPTIONS, onWarning: 'log' as never }), /onWarning must be/);
    assert.equal(llmRestorer({ ...OPTIONS, deadlineMs: undefined }).deadlineMs, 3000);
  });

  it('makes no call for a first turn, a command or a sign-in code', async () => {
    const calls = saying(ROME);
    for (const conversation of [
      talk(PARIS),
      talk(PARIS, 'Sunny.', '/help'),
      talk(PARIS, 'Enter the code:', '492817'),
    ]) {
      assert.equal((await start().restore(conversation)).text, conversation.text);
    }
    assert.deepEqual(calls, []);
  });

  it('sends a bounded history, with earlier turns as restored and no card number', async () => {
    const calls = saying(ROME);
    const old = Array.from({ length: 50 }, () => ({
      role: 'bot' as const,
      text: `Card 4111 1111 1111 1111. ${'Word '.repeat(999)}`,
    }));
    await start().restore({
      history: [...old, { role: 'user', text: 'and Paris?', restored: PARIS }],
      text: FOLLOW_UP,
    });
    const sent = calls[0]?.messages[1]?.content ?? '';
    assert.deepEqual(JSON.parse(sent).history.at(-1), { role: 'user', text: PARIS });
    assert.ok(sent.length < 13_000 && !sent.includes('1111'));
  });

  it('leaves a turn that the LLM only tidied as it was typed', async () => {
    saying('Book a taxi.');
    const { text, reason } = await start().restore(talk(PARIS, 'Sunny.', 'book a  taxi'));
    assert.deepEqual([text, reason], ['book a  taxi', 'complete']);
  });

  it("reads past a reasoning model's thoughts", async () => {
    saying(`<think>\nThe user means weather.\n</think>\n\n${ROME}`);
    assert.equal((await start().restore(WEATHER)).text, ROME);
  });

  it('puts its output through the shared guards', async () => {
    saying('Order a pizza with onions');
    const { reason } = await start().restore(
      talk('Order a pizza with ham', 'Done.', 'and one without onions'),
    );
    assert.equal(reason, 'lost-negation');
  });

  const failures: [string, string, (call: nock.Interceptor) => unknown][] = [
    ['HTTP 500', 'unavailable', (call) => call.reply(500, 'oops')],
    [
      'HTTP 401',
      'unavailable',
      (call) => call.reply(401, { error: { message: `Incorrect API key: ${KEY}` } }),
    ],
    ['HTTP 429', 'overloaded', (call) => call.reply(429)],
    ['HTTP 307', 'unavailable', (call) => call.reply(307, '', { location: 'https://other.test/' })],
    ['failed with', 'unavailable', (call) => call.replyWithError(new Error(`reset for ${KEY}`))],
    ['empty', 'error', (call) => call.reply(200, '')],
    ['cut short', 'error', (call) => call.reply(200, JSON.stringify(completion(ROME)).slice(0, 70))],
    ['not JSON', 'error', (call) => call.reply(200, `<html>${KEY}</html>`)],
    ['over 1 MiB', 'error', (call) => call.reply(200, { padding: 'x'.repeat(2 ** 21), ...completion(ROME) })],
    ['token limit', 'error', (call) => call.reply(200, completion("What's the weather in", 'length'))],
    ['without text', 'error', (call) => call.reply(200, completion(null))],
    ['without text', 'error', (call) => call.reply(200, 'null')],
    [
      'refusal',
      'rejected',
      (call) => call.reply(200, { choices: [{ message: { content: null, refusal: 'No.' } }] }),
    ],
    ['refusal', 'rejected', (call) => call.reply(200, completion('', 'content_filter'))],
    ['rejected', 'rejected', (call) => call.reply(200, completion(`${KEY} in Rome?`))],
  ];
  for (const [at, [detail, reason, mock]] of failures.entries()) {
    it(`gives the original, a cause and no key after failure ${at + 1}: ${detail}`, async () => {
      mock(endpoint());
      const told: (string | LogLine)[] = [];
      const restorer = llmRestorer({ ...OPTIONS, onWarning: (message) => told.push(message) });
      const restitch = createRestitch({ restorer, log: { write: (lines) => void told.push(...lines) } });
      const decision = await restitch.restore(WEATHER);
      await restitch.close();
      assert.deepEqual([decision.text, decision.reason], [FOLLOW_UP, reason]);
      assert.match(decision.detail ?? '', new RegExp(detail));
      assert.equal(told.length, reason === 'rejected' ? 1 : 2);
      assert.ok(!inspect([decision, told, restorer], { depth: null, showHidden: true }).includes(KEY));
    });
  }

  it('keeps the key out of set-up errors', () => {
    for (const bad of [
      { apiKey: `${KEY}\nx` },
      { headers: { 'api-key': `${KEY}\0` } },
      { baseUrl: `https://me:${KEY}@llm.test` },
    ]) {
      assert.throws(
        () => llmRestorer({ ...OPTIONS, ...bad }),
        (error) => !inspect(error).includes(KEY),
      );
    }
  });

  it('gives up on a slow endpoint by itself', async () => {
    endpoint().reply(() => new Promise(() => {}));
    const answer = await llmRestorer({ ...OPTIONS, deadlineMs: 50 }).restore(WEATHER, {});
    assert.equal('declined' in answer && answer.declined, 'timeout');
  });

  for (const header of ['120', new Date(Date.now() + 3_600_000).toUTCString()]) {
    it(`makes no call before a Retry-After in ${/,/.test(header) ? 'date' : 'seconds'} has passed`, async () => {
      const calls = serve(() => [429, '', { 'retry-after': header }]);
      const restitch = start({ cooldownMs: 1 });
      await restitch.restore(WEATHER);
      await sleep(10);
      assert.match((await restitch.restore(WEATHER)).detail ?? '', /paused/);
      assert.equal(calls.length, 1);
    });
  }

  it('calls again once Retry-After has passed', async () => {
    endpoint().reply(429, '', { 'retry-after': '1' });
    saying(ROME);
    const restitch = start();
    await until(async () => (await restitch.restore(WEATHER)).text === ROME);
  });

  it('leaves a dead endpoint alone after three failures, with one warning', async () => {
    const calls = serve(() => [503, '']);
    const warnings: string[] = [];
    const restitch = start({ cooldownMs: 600_000, onWarning: (message) => warnings.push(message) });
    for (let turn = 0; turn < 20; turn++) assert.equal((await restitch.restore(WEATHER)).text, FOLLOW_UP);
    assert.deepEqual([calls.length, warnings.length], [3, 1]);
  });

  it('probes with one turn after the cooldown, and resumes when that works', async () => {
    let alive = false;
    const calls = serve(() => (alive ? [200, completion(ROME)] : [503, '']));
    const restitch = start({ cooldownMs: 20 });
    const burst = async () =>
      (await Promise.all([1, 2, 3].map(() => restitch.restore(WEATHER)))).filter(({ applied }) => applied);
    await burst();
    alive = true;
    await sleep(40);
    assert.deepEqual([(await burst()).length, calls.length], [1, 4]);
    assert.equal((await burst()).length, 3);
  });

  it('does not count a rejected output against the endpoint', async () => {
    const calls = saying('It is sunny in Rome.');
    const restitch = start();
    for (let turn = 0; turn < 5; turn++) await restitch.restore(WEATHER);
    assert.equal(calls.length, 5);
  });
});
