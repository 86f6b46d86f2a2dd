import assert from 'node:assert/strict';
import { createRestitch, type Decline, modelRestorer, type Proposal } from 'restitch';
import { asksLlm, hybridRestorer } from 'restitch/llm';
import { mockNetwork } from '../adapters/mock-network.ts';
import { FOLLOW_UP, ROME } from '../adapters/scripted-restorer.ts';
import { completion, endpoint, OPTIONS, saying, serve, talk, WEATHER } from './endpoint.ts';

const GUESS = 'the weather in Rome?';
const UNSURE: Proposal = { restored: GUESS, confidence: 0.4, threshold: 0.6 };
const local = (answer: Proposal | Decline) => ({ restore: async () => answer });
const restore = (answer: Proposal | Decline, threshold?: number) =>
  createRestitch({ restorer: hybridRestorer({ ...OPTIONS, local: local(answer) }), threshold }).restore(
    WEATHER,
  );

describe('hybridRestorer', () => {
  mockNetwork();

  const cases: [string, boolean, Proposal | Decline, number?][] = [
    ['a sure rewrite', false, { ...UNSURE, confidence: 0.6 }],
    ['a complete turn', false, { declined: 'complete', confidence: 0.9 }],
    ['an unchanged proposal', false, { ...UNSURE, restored: FOLLOW_UP }],
    ["a rewrite above the app's threshold", false, UNSURE, 0.3],
    ['an overloaded local model', false, { declined: 'overloaded' }],
    ['an unsure rewrite', true, UNSURE],
    ['an unsure rewrite that also fails a guard', true, { ...UNSURE, restored: 'in Rome in Rome' }],
    ["a rewrite below the app's threshold", true, { ...UNSURE, confidence: 0.7 }, 0.8],
    ['no best guess', true, { declined: 'unsure' }],
    ['an unknown language', true, { declined: 'language' }],
  ];
  for (const [name, asks, answer, threshold] of cases) {
    it(`${asks ? 'asks' : 'spares'} the LLM after ${name}, as asksLlm foretells`, async () => {
      const calls = saying(ROME);
      const alone = await createRestitch({ restorer: local(answer), threshold, deadlineMs: 30_000 }).restore(
        WEATHER,
      );
      const { text } = await restore(answer, threshold);
      assert.deepEqual([asksLlm(alone), calls.length, text], asks ? [true, 1, ROME] : [false, 0, alone.text]);
    });
  }

  for (const [name, status, body] of [
    ['fails', 502, ''],
    ['is rate-limited', 429, ''],
    ['answers the question', 200, completion('It is sunny in Rome.')],
    ['fails a shared guard', 200, completion("What's the weather in Rome in Rome?")],
  ] as const) {
    it(`keeps the local result when the LLM ${name}`, async () => {
      serve(() => [status, body]);
      const { text, reason, candidate } = await restore(UNSURE);
      assert.deepEqual([text, reason, candidate?.text], [FOLLOW_UP, 'unsure', GUESS]);
    });
  }

  it('keeps the local result, with the cause, when the LLM is slow', async () => {
    endpoint().reply(() => new Promise(() => {}));
    const hybrid = hybridRestorer({ ...OPTIONS, deadlineMs: 50, local: local({ declined: 'language' }) });
    const answer = (await hybrid.restore(WEATHER, {})) as Decline;
    assert.deepEqual([answer.declined, hybrid.deadlineMs], ['language', 50]);
    assert.match(answer.detail ?? '', /time/);
  });

  it("takes the LLM's word that a turn is complete", async () => {
    saying(FOLLOW_UP);
    assert.equal((await restore(UNSURE)).reason, 'complete');
  });

  it('sends Spanish to the LLM and keeps English local, with the bundled models', async () => {
    const calls = saying('¿Qué tiempo hace hoy en Sevilla?');
    const restorer = hybridRestorer({ ...OPTIONS, local: modelRestorer({ deadlineMs: 30_000 }) });
    const restitch = createRestitch({ restorer });
    try {
      await restitch.ready();
      const spanish = await restitch.restore(
        talk('¿Qué tiempo hace hoy en Madrid?', 'Hace sol.', '¿y en Sevilla?'),
      );
      const english = await restitch.restore(WEATHER);
      assert.deepEqual(
        [spanish.text, english.text, calls.length],
        ['¿Qué tiempo hace hoy en Sevilla?', ROME, 1],
      );
    } finally {
      await restitch.close();
    }
  });
});
