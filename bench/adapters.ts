import { RunnableLambda } from '@langchain/core/runnables';
import { App } from '@slack/bolt';
import { generateText, wrapLanguageModel } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { Bot } from 'grammy';
import { createRestitch, type Restitch } from 'restitch';
import { restitch as aiSdk } from 'restitch/ai-sdk';
import { restitch as grammy } from 'restitch/grammy';
import { createHistoryAwareRetriever } from 'restitch/langchain';
import { restitch as slack } from 'restitch/slack';
import { offline, sendDirect } from '../examples/slack/offline.ts';
import { percentile, printTable, scaled } from './measure.ts';

const [FIRST, REPLY, TURN] = ["What's the weather in Paris?", 'Sunny, 21 °C.', 'and in Rome?'];
const earlier = [
  { role: 'user', content: FIRST },
  { role: 'assistant', content: REPLY },
] as const;

/** Takes the turn of one round through a host, to the bot's reply. */
type Run = (round: number) => Promise<unknown>;

/** Each host with no network, and with the adapter if it is given an instance. */
const HOSTS: Record<string, (restitch?: Restitch) => Promise<Run>> = {
  async 'LangChain.js'(restitch) {
    const retriever = RunnableLambda.from((_query: unknown) => []);
    const chain = restitch ? await createHistoryAwareRetriever({ retriever, restitch }) : retriever;
    return () => chain.invoke({ input: TURN, chat_history: earlier });
  },
  async 'AI SDK'(restitch) {
    const usage = { inputTokens: {}, outputTokens: {} };
    const doGenerate = {
      content: [{ type: 'text', text: REPLY }],
      finishReason: { unified: 'stop' },
      usage,
      warnings: [],
    };
    const provider = new MockLanguageModelV3({ doGenerate: doGenerate as never });
    const model = restitch
      ? wrapLanguageModel({ model: provider, middleware: aiSdk({ restitch }) })
      : provider;
    return () => generateText({ model, messages: [...earlier, { role: 'user', content: TURN }] });
  },
  async grammY(restitch) {
    const bot = new Bot('offline', { botInfo: { id: 1, username: 'bot' } as never });
    bot.api.config.use(async () => ({ ok: true, result: true as never }));
    if (restitch) bot.use(grammy({ restitch }));
    bot.on('message', (ctx) => ctx.reply(REPLY));
    return (round) => {
      const from = { id: 1 + (round % 50), type: 'private' };
      return bot.handleUpdate({
        update_id: round,
        message: { message_id: round, chat: from, from, text: TURN } as never,
      });
    };
  },
  async 'Slack Bolt'(restitch) {
    const app = new App(offline(() => {}));
    if (restitch) slack(app, { restitch });
    app.message(async ({ say }) => void (await say(REPLY)));
    return (round) => sendDirect(app, TURN, `D${round % 50}`);
  },
};

/** Median milliseconds. The runs take turns, so that a busy moment slows all alike; the first third warms up. */
async function medians(runs: Run[], rounds: number): Promise<number[]> {
  const times = runs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, run] of runs.entries()) {
      const started = performance.now();
      await run(round);
      times[at]?.push(performance.now() - started);
    }
  }
  return times.map((all) => percentile(all.slice(Math.floor(rounds / 3)), 0.5));
}

const real = createRestitch({ deadlineMs: 30_000 });
await real.ready();
const history = [
  { role: 'user', text: FIRST },
  { role: 'bot', text: REPLY },
] as const;
const [bare = 0] = await medians([() => real.restore({ history, text: TURN })], scaled(900));
await real.close();

// With a restorer that takes no time, all that a host loses is the adapter's own work.
const instant = createRestitch({
  restorer: { restore: async () => ({ restored: FIRST.replace('Paris', 'Rome'), confidence: 1 }) },
});
const rows = [];
for (const [host, start] of Object.entries(HOSTS)) {
  const [alone = 0, adapted = 0] = await medians([await start(), await start(instant)], scaled(3000));
  rows.push({
    host,
    'added ÷ host alone': (adapted - alone) / alone,
    'added, % of a bare restore': (100 * (adapted - alone)) / bare,
  });
}
await instant.close();
printTable('Time that an adapter adds to a turn, apart from the model (medians)', rows);
