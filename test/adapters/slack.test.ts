import assert from 'node:assert/strict';
import { App, Assistant, directMention } from '@slack/bolt';
import nock from 'nock';
import { restitch, type SlackOptions } from 'restitch/slack';
import { adapterContract } from './contract.ts';
import { mockNetwork } from './mock-network.ts';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from './scripted-restorer.ts';
import { until } from './until.ts';

const CHANNEL = { channel: 'C1', channel_type: 'channel' };
let lastTs = 5000;
const nextTs = () => `${++lastTs}.0001`;

/** A real app, with Slack's Web API behind nock. It refuses to post "fail". */
function boltApp() {
  nock('https://slack.test')
    .persist()
    .post(/./)
    .reply(200, async (request: Request) => {
      const { text, channel, ts = nextTs() } = Object.fromEntries(new URLSearchParams(await request.text()));
      return text === 'fail' ? { ok: false, error: 'not_in_channel' } : { ok: true, channel, ts };
    });
  const app = new App({
    authorize: async () => ({ botToken: 'xoxb-test', botId: 'B0', botUserId: 'U0' }),
    receiver: { init() {}, async start() {}, async stop() {} },
    clientOptions: { slackApiUrl: 'https://slack.test/', retryConfig: { retries: 0 } },
  });
  app.error((error) => Promise.reject(error));
  const post = (body: object, retryNum?: number) => app.processEvent({ body, retryNum, async ack() {} });
  function send(fields: object, retryNum?: number, team_id = 'T1') {
    const event = { type: 'message', channel: 'D1', channel_type: 'im', user: 'U7', ts: nextTs(), ...fields };
    return post({ type: 'event_callback', team_id, event_id: nextTs(), event }, retryNum);
  }
  return { app, post, send };
}

describe('restitch/slack', () => {
  mockNetwork();

  adapterContract('Slack', {
    groups: true,
    redelivers: true,
    start(options, answer) {
      const { app, send } = boltApp();
      const instance = restitch(app, options);
      app.message(async ({ message, context, say }) => {
        await say(await answer({ text: message.text, decision: context.restitch }));
      });
      return {
        restitch: instance,
        send: ({ text, conversation, sender, group, messageId }) =>
          send({
            text,
            ts: `${messageId}.0001`,
            user: `U${sender}`,
            channel: `${group ? 'C' : 'D'}${conversation}`,
            channel_type: group ? 'channel' : 'im',
          }),
      };
    },
  });

  const inChannel = ({ say }) => say('Sunny.');
  const inThread = ({ say, event }) => say({ text: 'Sunny.', thread_ts: event.thread_ts ?? event.ts });

  function start(options: SlackOptions = {}) {
    const restorer = scriptedRestorer();
    const host = boltApp();
    const handlers = new Map();
    const seen = new Map();
    // Added before Restitch, as Bolt allows.
    host.app.event(/^(?:message|app_mention)$/, async (args) => {
      seen.set(args.event.ts, args);
      await handlers.get(args.event.ts)?.(args);
    });
    const instance = restitch(host.app, { restorer, deadlineMs: 30_000, ...options });
    async function say(text: string, fields: object = {}, then?: (args) => unknown) {
      const event = { text, ts: nextTs(), ...fields };
      handlers.set(event.ts, then);
      await host.send(event);
      return seen.get(event.ts);
    }
    async function history(fields: object = {}) {
      await say('what else is there?', fields);
      return restorer.seen.at(-1)?.history.map(({ text }) => text);
    }
    return { ...host, instance, restorer, say, history };
  }

  it('says how to install it', () => {
    assert.throws(() => restitch(undefined as never), /Write restitch\(app\)/);
  });

  it('gives one decision to a message, its app_mention and three retries', async () => {
    const { say, send, instance, history, app } = start();
    await say(`<@U0> ${PARIS}`, CHANNEL, inChannel);
    const texts: string[] = [];
    const ids = new Set();
    app.event(/./, async ({ event, context }) => {
      texts.push(event.text);
      ids.add(context.restitch?.id);
    });
    let events = 0;
    instance.decisions$.subscribe(({ original }) => original === FOLLOW_UP && events++);
    const event = { ...CHANNEL, ts: nextTs(), text: `<@U0> ${FOLLOW_UP}` };
    await Promise.all([send(event), send({ ...event, type: 'app_mention', channel_type: undefined })]);
    for (const retry of [1, 2, 3]) await send(event, retry);
    assert.deepEqual([texts, ids.size], [Array(5).fill(`<@U0> ${ROME}`), 1]);
    assert.deepEqual(await history({ ...CHANNEL, thread_ts: event.ts }), [PARIS, 'Sunny.', FOLLOW_UP]);
    await instance.close();
    assert.equal(events, 1);
  });

  for (const [name, where] of Object.entries({ channel: CHANNEL, DM: {} })) {
    it(`starts a thread in a ${name} with its root, and keeps threads apart`, async () => {
      const { say, history } = start();
      const first = await say(PARIS, where, inThread);
      const second = await say('Book a room in Oslo', where, inThread);
      assert.deepEqual(await history({ ...where, thread_ts: first.event.ts }), [PARIS, 'Sunny.']);
      assert.deepEqual(await history({ ...where, thread_ts: second.event.ts }), [
        'Book a room in Oslo',
        'Sunny.',
      ]);
    });

    it(`follows a talk outside threads in a ${name}, and into a thread on its last answer`, async () => {
      const { say, history } = start();
      await say(PARIS, where, inChannel);
      assert.equal((await say(FOLLOW_UP, where, inChannel)).event.text, ROME);
      const thread_ts = `${lastTs}.0001`;
      assert.deepEqual(await history({ ...where, thread_ts }), [PARIS, 'Sunny.', FOLLOW_UP, 'Sunny.']);
      assert.deepEqual(await history(where), []);
    });

    it(`keeps later messages in a ${name} out of a thread on an earlier one`, async () => {
      const { say, history } = start();
      const first = await say(PARIS, where, inChannel);
      await say('Book a room in Oslo', where, inChannel);
      assert.ok(!(await history({ ...where, thread_ts: first.event.ts }))?.includes('Book a room in Oslo'));
    });
  }

  it('keeps the people in a thread, and workspaces, apart', async () => {
    const { say, send, history, restorer } = start();
    const { event } = await say(PARIS, CHANNEL, inThread);
    assert.deepEqual(await history({ ...CHANNEL, thread_ts: event.ts, user: 'U8' }), []);
    await send({ ...CHANNEL, thread_ts: event.ts, text: FOLLOW_UP }, undefined, 'T2');
    assert.deepEqual(restorer.seen.at(-1), { history: [], text: FOLLOW_UP });
  });

  it('keeps mentions and links, so that listeners still match', async () => {
    const { say, app } = start();
    const matched: string[] = [];
    app.message(
      directMention,
      /weather/,
      async ({ message, body, payload }) => void matched.push(message.text, body.event.text, payload.text),
    );
    await say(PARIS);
    await say('<@U0> and in <#C9|rome> with <@U8> &amp; <https://a.test/?b=1|this>?');
    assert.deepEqual(
      matched,
      Array(3).fill("<@U0> What's the weather in <#C9|rome> with <@U8> &amp; <https://a.test/?b=1|this>?"),
    );
  });

  it('withholds a rewrite that would lose a mention', async () => {
    const { say } = start({
      restorer: { restore: async () => ({ restored: 'Call @U8', confidence: 1, approved: true }) },
    });
    const { event, context } = await say('and <@U8>');
    assert.deepEqual([event.text, context.restitch.withheld], ['and <@U8>', 'mention']);
  });

  it("takes no slash command, edit, notice or bot's message for a turn", async () => {
    const { say, post, app, history } = start();
    await say(PARIS);
    for (const fields of [{ subtype: 'message_changed' }, { subtype: 'channel_join' }, { bot_id: 'B9' }]) {
      const { event, context } = await say(FOLLOW_UP, fields);
      assert.deepEqual([event.text, context.restitch], [FOLLOW_UP, undefined]);
    }
    const commands: string[] = [];
    app.command('/weather', async ({ command }) => void commands.push(command.text));
    await post({ command: '/weather', text: FOLLOW_UP, channel_id: 'D1', user_id: 'U7', team_id: 'T1' });
    assert.deepEqual([commands, await history()], [[FOLLOW_UP], [PARIS]]);
  });

  it("records replies once, though ignoreSelf drops the bot's own events", async () => {
    const { say, history } = start();
    await say(PARIS, {}, inChannel);
    assert.equal(await say('Sunny.', { user: 'U0', bot_id: 'B0' }), undefined);
    assert.deepEqual(await history(), [PARIS, 'Sunny.']);
  });

  it('records posts, blocks, edits and deletions, but not failures or posts elsewhere', async () => {
    const { say, history } = start();
    await say(PARIS, {}, async ({ say, client }) => {
      const [waiting, mistake] = [await say('One moment'), await say('Snow.')];
      await client.chat.update({ channel: 'D1', ts: waiting.ts, text: 'Sunny.' });
      await client.chat.delete({ channel: 'D1', ts: mistake.ts });
      const blocks = [{ type: 'section', text: { type: 'mrkdwn', text: 'Windy too.' } }, { type: 'divider' }];
      await client.chat.postMessage({ channel: 'D1', text: 'New message', blocks });
      await client.chat.postMessage({ channel: 'C9', text: 'A note for the admins' });
      await say({ text: 'In an old thread', thread_ts: '1.0001' });
      await assert.rejects(say('fail'), /not_in_channel/);
      assert.ok((await client.users.info({ user: 'U7' })).ok);
    });
    assert.deepEqual(await history(), [PARIS, 'Sunny.', 'Windy too.']);
  });

  it('records a streamed reply as one message', async () => {
    const { say, history } = start();
    const { event } = await say(PARIS, CHANNEL, async ({ sayStream }) => {
      const stream = sayStream({ buffer_size: 1 });
      for (const markdown_text of ['Sun', 'ny ']) await stream.append({ markdown_text });
      await stream.stop({ markdown_text: 'today.' });
    });
    assert.deepEqual(await history({ ...CHANNEL, thread_ts: event.ts }), [PARIS, 'Sunny today.']);
  });

  it('records a reply to a button press', async () => {
    const { say, post, app, history } = start();
    await say(PARIS, CHANNEL, inChannel);
    app.action('more', async ({ say }) => void (await say('Windy too.')));
    const message = { ts: `${lastTs}.0001` };
    await post({
      type: 'block_actions',
      actions: [{ action_id: 'more' }],
      message,
      team: { id: 'T1' },
      channel: { id: 'C1' },
      user: { id: 'U7' },
    });
    assert.deepEqual(await history(CHANNEL), [PARIS, 'Sunny.', 'Windy too.']);
  });

  it("serves Bolt's Assistant", async () => {
    const { send, app, restorer } = start();
    const texts: string[] = [];
    const threadContextStore = { get: async () => ({}), async save() {} };
    const userMessage = async ({ message, say }) => {
      texts.push(message.text);
      await say('Sunny.');
    };
    app.assistant(new Assistant({ async threadStarted() {}, userMessage, threadContextStore }));
    for (const text of [PARIS, FOLLOW_UP]) await send({ text, thread_ts: '1.0001' });
    assert.deepEqual([texts, restorer.seen.at(-1)?.history.at(-1)?.text], [[PARIS, ROME], 'Sunny.']);
  });

  it('leaves the shared client alone, and gives overlapping turns their own replies', async () => {
    const { say, history } = start();
    const { client } = await say('Hello', { channel: 'D9' });
    const shared = Object.getPrototypeOf(client);
    const { postMessage } = shared.chat;
    let waiting = 0;
    const answer = async ({ client, event }) => {
      waiting++;
      await until(() => waiting === 2);
      assert.equal(Object.getPrototypeOf(client), shared);
      await client.chat.postMessage({ channel: 'C1', text: `For ${event.user}` });
    };
    await Promise.all(['U1', 'U2'].map((user) => say(PARIS, { ...CHANNEL, user }, answer)));
    assert.deepEqual([shared.chat.postMessage, postMessage.name], [postMessage, 'bound apiCall']);
    for (const user of ['U1', 'U2'])
      assert.deepEqual(await history({ ...CHANNEL, user }), [PARIS, `For ${user}`]);
  });
});
