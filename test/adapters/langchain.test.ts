import assert from 'node:assert/strict';
import { createHistoryAwareRetriever as theirs } from '@langchain/classic/chains/history_aware_retriever';
import { createRetrievalChain } from '@langchain/classic/chains/retrieval';
import { awaitAllCallbacks } from '@langchain/core/callbacks/promises';
import { InMemoryChatMessageHistory } from '@langchain/core/chat_history';
import { Document } from '@langchain/core/documents';
import { AIMessage, ChatMessage, HumanMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';
import { ChatPromptTemplate } from '@langchain/core/prompts';
import { BaseRetriever } from '@langchain/core/retrievers';
import { RunnableLambda, RunnablePassthrough, RunnableWithMessageHistory } from '@langchain/core/runnables';
import { RunCollectorCallbackHandler } from '@langchain/core/tracers/run_collector';
import { FakeListChatModel } from '@langchain/core/utils/testing';
import { createHistoryAwareRetriever, restitch } from 'restitch/langchain';
import { adapterContract } from './contract.ts';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from './scripted-restorer.ts';

/** Returns its query as its one document. */
class EchoRetriever extends BaseRetriever {
  lc_namespace = ['test'];
  override async _getRelevantDocuments(query: string) {
    return [new Document({ pageContent: query })];
  }
}

adapterContract('LangChain', {
  carriesHistory: true,
  showsDecision: false,
  async start(options, bot) {
    const retriever = RunnableLambda.from(async (text: string) => [
      new Document({ pageContent: await bot({ text }) }),
    ]);
    const chain = await createHistoryAwareRetriever({ retriever, ...options });
    return {
      restitch: chain.restitch,
      async send({ text, history, conversation }) {
        const chat_history = history.map(
          ({ role, text }) => new (role === 'user' ? HumanMessage : AIMessage)(text),
        );
        await chain.invoke({ input: text, chat_history }, { configurable: { sessionId: conversation } });
      },
    };
  },
});

describe('restitch/langchain', () => {
  const retriever = new EchoRetriever();
  const turn = { input: FOLLOW_UP, chat_history: [new HumanMessage(PARIS), new AIMessage('Sunny.')] };
  const options = () => ({ restorer: scriptedRestorer(), deadlineMs: 30_000 });

  it("takes the arguments of LangChain's function and gives its results, without calling the LLM", async () => {
    const rephrasePrompt = ChatPromptTemplate.fromMessages([
      ['placeholder', '{chat_history}'],
      ['human', '{input}'],
    ]);
    const llm = new FakeListChatModel({ responses: [ROME] });
    const before = await theirs({ llm, retriever, rephrasePrompt } as never);
    const unused = RunnableLambda.from(() => assert.fail());
    const after = await createHistoryAwareRetriever({ llm: unused, retriever, rephrasePrompt, ...options() });
    for (const input of [
      turn,
      { input: PARIS, chat_history: [] },
      { input: PARIS, chat_history: '' },
      { input: PARIS },
    ]) {
      assert.deepEqual(await after.invoke(input), await before.invoke(input as never));
    }
  });

  const histories = {
    'string lines': `System: Be brief in Oslo.\nHuman: ${PARIS}\nAI: Sunny.`,
    tuples: [
      ['system', 'Be brief'],
      ['human', PARIS],
      ['ai', 'Sunny.'],
    ],
    'plain objects': [
      { role: 'user', content: PARIS },
      { role: 'assistant', content: 'Sunny.' },
    ],
    'serialised messages': JSON.parse(JSON.stringify(turn.chat_history)),
    'messages that end with the turn': [...turn.chat_history, new HumanMessage(FOLLOW_UP)],
    'parts and tool calls': [
      new SystemMessage('The secret word is heron.'),
      new HumanMessage({
        content: [
          { type: 'image_url', image_url: 'data:,' },
          { type: 'text', text: PARIS },
        ],
      }),
      new AIMessage({ content: '', tool_calls: [{ id: '1', name: 'weather', args: {} }] }),
      new ToolMessage('{"sky":"clear"}', '1'),
      new ChatMessage('Sunny.', 'assistant'),
    ],
  };
  for (const [name, chat_history] of Object.entries(histories)) {
    it(`reads a history of ${name}`, async () => {
      const settings = options();
      assert.equal((await restitch(settings).invoke({ input: FOLLOW_UP, chat_history })).text, ROME);
      assert.deepEqual(settings.restorer.seen[0]?.history, [
        { role: 'user', text: PARIS },
        { role: 'bot', text: 'Sunny.' },
      ]);
    });
  }

  it('passes a turn with an unreadable history through, with one warning', async () => {
    const warnings: string[] = [];
    const runnable = restitch({ ...options(), onWarning: (message) => warnings.push(message) });
    for (const chat_history of [[null], 7, [{ who: 'me' }]]) {
      assert.equal((await runnable.invoke({ input: FOLLOW_UP, chat_history } as never)).text, FOLLOW_UP);
    }
    assert.equal(warnings.length, 1);
  });

  it('yields the decision in a chain, a batch and a stream', async () => {
    const runnable = restitch(options());
    const { decision } = await RunnablePassthrough.assign({ decision: runnable as never }).invoke(turn);
    assert.deepEqual([decision.original, decision.restored], [FOLLOW_UP, ROME]);
    assert.deepEqual(
      (await runnable.batch([turn, { input: PARIS }])).map(({ text }) => text),
      [ROME, PARIS],
    );
    const chunks = [];
    for await (const chunk of await runnable.stream(turn)) chunks.push(chunk.text);
    assert.deepEqual(chunks, [ROME]);
  });

  it('hands callbacks, tags and metadata to the retriever, and shows the rewrite in the trace', async () => {
    const tracer = new RunCollectorCallbackHandler();
    const chain = await createHistoryAwareRetriever({ retriever, ...options() });
    await chain.invoke(turn, { callbacks: [tracer], tags: ['mine'], metadata: { tenant: 'a' } });
    await awaitAllCallbacks();
    const [root] = tracer.tracedRuns;
    const [decided, , retrieved] = root?.child_runs ?? [];
    assert.deepEqual(
      [root?.name, decided?.name, decided?.outputs?.restored],
      ['history_aware_retriever', 'restitch', ROME],
    );
    assert.deepEqual(
      [retrieved?.run_type, retrieved?.inputs.query, retrieved?.extra?.metadata.tenant],
      ['retriever', ROME, 'a'],
    );
    assert.ok(retrieved?.tags?.includes('mine'));
  });

  it('stops on an abort signal while the restorer is still at work', async () => {
    const controller = new AbortController();
    const restore = () => new Promise<never>(() => controller.abort(new Error('the user left')));
    const unused = RunnableLambda.from(() => assert.fail());
    const chain = await createHistoryAwareRetriever({
      retriever: unused,
      restorer: { restore, deadlineMs: Infinity },
    });
    await assert.rejects(chain.invoke(turn, { signal: controller.signal }), /the user left/);
  });

  it('hands the abort signal to the retriever', async () => {
    const controller = new AbortController();
    let signal: AbortSignal | undefined;
    const slow = RunnableLambda.from((_query: string, config) => {
      signal = config.signal;
      return new Promise<Document[]>(() => controller.abort());
    });
    const chain = await createHistoryAwareRetriever({ retriever: slow, ...options() });
    await assert.rejects(chain.invoke(turn, { signal: controller.signal }));
    assert.equal(signal?.aborted, true);
  });

  it("gets the session id from RunnableWithMessageHistory's config, which a retriever never sees", async () => {
    const history = new InMemoryChatMessageHistory(turn.chat_history.slice());
    const chain = new RunnableWithMessageHistory({
      runnable: restitch(options()).pipe(({ session, text }) => `${session}: ${text}`) as never,
      getMessageHistory: () => history,
      inputMessagesKey: 'input',
      historyMessagesKey: 'chat_history',
    });
    assert.equal(
      await chain.invoke({ input: FOLLOW_UP }, { configurable: { sessionId: 'a' } }),
      `a: ${ROME}`,
    );
  });

  it('works from the session inside createRetrievalChain, which hands on the input alone', async () => {
    const warnings: string[] = [];
    const aware = await createHistoryAwareRetriever({
      retriever,
      ...options(),
      onWarning: (message) => warnings.push(message),
    });
    const chain = await createRetrievalChain({
      retriever: aware,
      combineDocsChain: RunnableLambda.from(() => 'Sunny.'),
    } as never);
    const ask = async (input: string, thread_id?: string) =>
      (await chain.invoke({ input }, { configurable: { thread_id } })).context[0]?.pageContent;
    await ask(PARIS, 'a');
    assert.deepEqual([await ask(FOLLOW_UP, 'b'), await ask(FOLLOW_UP, 'a'), warnings], [FOLLOW_UP, ROME, []]);
    assert.deepEqual([await ask(FOLLOW_UP), warnings.length], [FOLLOW_UP, 1]);
  });
});
