import assert from 'node:assert/strict';
import {
  APICallError,
  convertToModelMessages,
  createUIMessageStreamResponse,
  generateText,
  isStepCount,
  jsonSchema,
  type ModelMessage,
  simulateReadableStream,
  simulateStreamingMiddleware,
  streamText,
  tool,
  toUIMessageStream,
  type UIMessage,
  wrapLanguageModel,
} from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { type Decision, listConversation } from 'restitch';
import { type AiSdkOptions, restitch } from 'restitch/ai-sdk';
import { adapterContract } from './contract.ts';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from './scripted-restorer.ts';

const result = (part: object, unified = 'stop') =>
  ({
    content: [part],
    finishReason: { unified },
    usage: { inputTokens: {}, outputTokens: {} },
    warnings: [],
  }) as never;
const says = (text: string) => result({ type: 'text', text });

adapterContract('AI SDK', {
  carriesHistory: true,
  showsDecision: false,
  start(options, bot) {
    const middleware = restitch(options);
    const doGenerate = async ({ prompt }) => says(await bot({ text: listConversation(prompt).text }));
    const model = wrapLanguageModel({ model: new MockLanguageModelV4({ doGenerate }), middleware });
    return {
      restitch: middleware.restitch,
      async send({ text, history, conversation }) {
        const earlier = history.map(({ role, text }) => ({
          role: role === 'bot' ? 'assistant' : role,
          content: text,
        }));
        const messages = [...earlier, { role: 'user', content: text }] as ModelMessage[];
        await generateText({ model, messages, providerOptions: { restitch: { session: conversation } } });
      },
    };
  },
});

describe('restitch/ai-sdk', () => {
  const chat = (): ModelMessage[] => [
    { role: 'user', content: PARIS },
    { role: 'assistant', content: 'Sunny.' },
    { role: 'user', content: FOLLOW_UP },
  ];
  const tools = {
    weather: tool({ inputSchema: jsonSchema({ type: 'object' }), execute: async () => 'clear' }),
  };
  const callsTool = () =>
    result({ type: 'tool-call', toolCallId: '1', toolName: 'weather', input: '{}' }, 'tool-calls');
  const busy = new APICallError({
    message: 'busy',
    url: '',
    requestBodyValues: {},
    statusCode: 503,
    responseHeaders: { 'retry-after-ms': '1' },
  });
  function fails(): never {
    throw busy;
  }

  /** The provider takes `steps` in order, and after them says "Warm." */
  function start(options: AiSdkOptions = {}, steps: (() => never)[] = []) {
    const middleware = restitch({ restorer: scriptedRestorer(), deadlineMs: 30_000, ...options });
    const provider = new MockLanguageModelV4({ doGenerate: async () => steps.shift()?.() ?? says('Warm.') });
    const model = wrapLanguageModel({
      model: provider,
      middleware: [middleware, simulateStreamingMiddleware()],
    });
    const events: Decision[] = [];
    middleware.restitch.decisions$.subscribe((event) => events.push(event as Decision));
    const decisions = () => middleware.restitch.close().then(() => events);
    const turns = () => provider.doGenerateCalls.map(({ prompt }) => listConversation(prompt).text);
    return { middleware, provider, model, decisions, turns };
  }

  it('restores the last user message of UI messages, keeping its other parts and the list given', async () => {
    const file = { type: 'file', mediaType: 'image/png', url: 'data:image/png;base64,AA==' } as const;
    const given: UIMessage[] = [
      { id: '1', role: 'user', parts: [{ type: 'text', text: PARIS }] },
      { id: '2', role: 'user', parts: [file, { type: 'text', text: FOLLOW_UP }] },
    ];
    const before = structuredClone(given);
    const { decision, messages } = await start().middleware.restore(given);
    assert.deepEqual(messages, [
      given[0],
      { id: '2', role: 'user', parts: [file, { type: 'text', text: ROME }] },
    ]);
    assert.deepEqual([decision.text, given], [ROME, before]);
  });

  it("hands the provider the turn's files and options, but not the app's ids", async () => {
    const { model, provider } = start();
    const file = { type: 'file', mediaType: 'image/png', data: new Uint8Array([1, 2]) } as const;
    const cached = { vendor: { cache: true } };
    const last: ModelMessage = {
      role: 'user',
      content: [{ type: 'text', text: FOLLOW_UP, providerOptions: cached }, file],
    };
    const providerOptions = { restitch: { session: 'a' }, ...cached };
    await generateText({ model, instructions: 'Be brief.', messages: chat().with(2, last), providerOptions });
    const [call] = provider.doGenerateCalls;
    const [text, image] = call.prompt.at(-1).content;
    assert.deepEqual([text.text, text.providerOptions, image.data.data], [ROME, cached, file.data]);
    assert.deepEqual([call.prompt[0].content, call.providerOptions], ['Be brief.', cached]);
  });

  const runs = { generateText, streamText: (settings) => streamText(settings).consumeStream() };
  for (const [name, run] of Object.entries(runs)) {
    for (const providerOptions of [undefined, { restitch: { session: 'a' } }]) {
      it(`gives one decision across retries and tool steps of ${name}, ${providerOptions ? 'with' : 'without'} a session`, async () => {
        const { model, decisions, turns } = start({}, [fails, callsTool, fails]);
        await run({ model, messages: chat(), tools, stopWhen: isStepCount(3), providerOptions });
        assert.deepEqual([turns(), (await decisions()).length], [[ROME, ROME, ROME, ROME], 1]);
      });
    }
  }

  it('gives one decision to a stream that reports an error and is retried, and another to the next call', async () => {
    const { middleware, decisions } = start();
    const streams = [[{ type: 'error', error: busy }]];
    const finish = {
      type: 'finish',
      finishReason: { unified: 'stop' },
      usage: { inputTokens: {}, outputTokens: {} },
    };
    const provider = new MockLanguageModelV4({
      doStream: async () => ({ stream: simulateReadableStream({ chunks: streams.shift() ?? [finish] }) }),
    });
    const model = wrapLanguageModel({ model: provider, middleware });
    await streamText({ model, messages: chat() }).consumeStream();
    await streamText({ model, messages: chat() }).consumeStream();
    const turns = provider.doStreamCalls.map(({ prompt }) => listConversation(prompt).text);
    assert.deepEqual([turns, (await decisions()).length], [[ROME, ROME, ROME], 2]);
  });

  for (const passed of ['typed', 'restored']) {
    it(`shares one decision between retrieval and a model call with the ${passed} messages`, async () => {
      const { middleware, model, decisions, turns } = start();
      const steps = ['Let me look.', 'Sunny.'].flatMap((text) => [
        { type: 'step-start' },
        { type: 'text', text },
      ]);
      const typed = [
        { role: 'user', parts: [{ type: 'text', text: PARIS }] },
        { role: 'assistant', parts: steps },
        { role: 'user', parts: [{ type: 'text', text: FOLLOW_UP }] },
      ] as UIMessage[];
      const { decision, messages } = await middleware.restore(typed);
      await generateText({
        model,
        messages: await convertToModelMessages(passed === 'typed' ? typed : messages),
      });
      assert.deepEqual([turns(), await decisions()], [[ROME], [decision]]);
    });
  }

  it('counts the same words as a new turn when they may be from another person', async () => {
    const { model, decisions } = start();
    for (const session of [undefined, undefined, 'a', 'b', 'b']) {
      await generateText({ model, messages: chat(), providerOptions: { restitch: { session } } });
    }
    assert.deepEqual(
      (await decisions()).map(({ session }) => session),
      [undefined, undefined, 'a', 'b'],
    );
  });

  it("never gives one person another's arm, or a switched-off turn an earlier rewrite", async () => {
    const experiment = { name: 'trial', by: 'user', arm: ({ user }) => user === 'ada' } as const;
    const { middleware } = start({ experiment, enabled: (call) => !call.off });
    const texts = [];
    for (const call of [{ user: 'ada' }, { user: 'bo' }, { user: 'ada', off: true }]) {
      texts.push((await middleware.restore(chat(), { session: 'a', ...call })).decision.text);
    }
    assert.deepEqual(texts, [ROME, FOLLOW_UP, FOLLOW_UP]);
  });

  it("restores even if the app's session function fails", async () => {
    for (const session of [() => assert.fail(), () => Promise.reject(new Error()) as never]) {
      assert.equal((await start({ session, onWarning() {} }).middleware.restore(chat())).decision.text, ROME);
    }
  });

  it('keeps the rewrite out of the reply stream and the saved messages', async () => {
    const { model, turns } = start();
    const reply = streamText({ model, messages: chat() });
    const stream = toUIMessageStream({ stream: reply.stream });
    const sent = await createUIMessageStreamResponse({ stream }).text();
    assert.match(sent, /Warm\./);
    assert.doesNotMatch(sent + JSON.stringify(await reply.responseMessages), /Rome/);
    assert.deepEqual(turns(), [ROME]);
  });

  it('leaves a list without a user message, or with only a file, as it is', async () => {
    const fileOnly = chat().with(2, {
      role: 'user',
      content: [{ type: 'file', mediaType: 'image/png', data: 'AA==' }],
    });
    for (const messages of [[], chat().slice(1, 2), fileOnly]) {
      assert.deepEqual((await start().middleware.restore(messages)).messages, messages);
    }
  });
});
