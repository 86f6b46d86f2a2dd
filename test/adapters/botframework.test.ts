import assert from 'node:assert/strict';
import { Activity as AgentsActivity } from '@microsoft/agents-activity';
import { TurnContext as AgentsContext, BaseAdapter } from '@microsoft/agents-hosting';
import { CloudAdapter, ConfigurationBotFrameworkAuthentication } from 'botbuilder';
import { CardFactory, MessageFactory, TestAdapter, TurnContext } from 'botbuilder-core';
import express from 'express';
import nock from 'nock';
import type { AdapterOptions, Decision } from 'restitch';
import { decisionOf, type RestitchMiddleware, restitch } from 'restitch/botframework';
import { adapterContract } from './contract.ts';
import { listen } from './listen.ts';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from './scripted-restorer.ts';

type Logic = (context: TurnContext) => Promise<unknown>;
type Deliver = (activity: object, logic: Logic) => Promise<unknown>;

const BASE = {
  type: 'message',
  channelId: 'msteams',
  serviceUrl: 'https://connector.example',
  conversation: { id: 'c' },
  from: { id: 'ada' },
  recipient: { id: 'bot' },
};

let sent = 0;
async function sendActivities(_: unknown, activities: { text?: string }[]) {
  if (activities.some(({ text }) => text === 'undeliverable')) throw new Error('the channel refused it');
  return activities.map(() => ({ id: `sent-${sent++}` }));
}

/** Each SDK's own middleware pipeline and context, with a channel in memory. */
const SDKS: Record<string, (middleware: RestitchMiddleware<never>) => Deliver> = {
  'botbuilder-core': (middleware) => {
    const adapter = Object.assign(new TestAdapter().use(middleware), { sendActivities });
    return (activity, logic) => adapter.processActivity({ ...BASE, ...activity } as never, logic);
  },
  '@microsoft/agents-hosting': (middleware) => {
    // @ts-expect-error The SDK has no test adapter, and this one needs only three of the abstract methods.
    class MemoryAdapter extends BaseAdapter {
      sendActivities = sendActivities;
      async updateActivity() {}
      async deleteActivity() {}
      deliver: Deliver = (activity, logic) =>
        this.runMiddleware(
          new AgentsContext(this, AgentsActivity.fromObject({ ...BASE, ...activity })),
          logic as never,
        );
    }
    const adapter = new MemoryAdapter().use(middleware);
    adapter.onTurnError = (_, error) => Promise.reject(error);
    return adapter.deliver;
  },
};

for (const [sdk, connect] of Object.entries(SDKS)) {
  adapterContract(sdk, {
    groups: true,
    redelivers: true,
    start(options, bot) {
      const middleware = restitch(options);
      const deliver = connect(middleware);
      return {
        restitch: middleware.restitch,
        async send({ text, conversation, sender, group, messageId }) {
          const activity = {
            text,
            id: messageId,
            conversation: { id: conversation, isGroup: group },
            from: { id: sender },
          };
          await deliver(activity, async (context) =>
            context.sendActivity(await bot({ text: context.activity.text, decision: decisionOf(context) })),
          );
        },
      };
    },
  });

  describe(`the Bot Framework adapter on ${sdk}`, () => {
    function start(options: AdapterOptions<unknown> = {}) {
      const middleware = restitch({ restorer: scriptedRestorer(), deadlineMs: 30_000, ...options });
      const deliver = connect(middleware);
      async function say(activity: string | object, logic?: Logic) {
        let seen = { text: '', decision: undefined as Decision | undefined };
        await deliver(typeof activity === 'string' ? { text: activity } : activity, async (context) => {
          seen = { text: context.activity.text, decision: decisionOf(context) };
          await logic?.(context);
        });
        return seen;
      }
      const history = async () =>
        (await middleware.restitch.session('msteams/c/ada').history()).map(({ text }) => text);
      return { say, history };
    }

    it('keeps one conversation id on two channels apart', async () => {
      const { say } = start();
      await say(PARIS);
      assert.equal((await say({ text: FOLLOW_UP, channelId: 'webchat' })).text, FOLLOW_UP);
    });

    it("hands the host's ids back, and follows edits and deletions, also in a later activity", async () => {
      const { say, history } = start();
      const ids: string[] = [];
      await say(PARIS, async (context) => {
        for (const text of ['Looking…', 'Wrong.']) ids.push((await context.sendActivity(text))?.id as string);
        await context.updateActivity({ type: 'message', id: ids[0], text: 'Sunny.' });
      });
      assert.match(ids.join(), /^sent-\d+,sent-\d+$/);
      const { decision } = await say({ type: 'event', name: 'undo' }, (context) =>
        context.deleteActivity(ids[1] as string),
      );
      assert.deepEqual([decision, await history()], [undefined, [PARIS, 'Sunny.']]);
    });

    it('records a streamed reply once, and no typing event or failed or swallowed send', async () => {
      const { say, history } = start();
      await say(PARIS, async (context) => {
        for (const text of ['Sun', 'Sunny']) await context.sendActivity({ type: 'typing', text });
        await context.sendActivity('Sunny.');
        await assert.rejects(context.sendActivity('undeliverable'), /refused/);
        await context.onSendActivities(async () => []).sendActivity('swallowed');
      });
      assert.deepEqual(await history(), [PARIS, 'Sunny.']);
    });

    it("records a card's words", async () => {
      const { say, history } = start();
      await say(PARIS, (context) =>
        context.sendActivity(MessageFactory.attachment(CardFactory.heroCard('Paris', 'Sunny.'))),
      );
      assert.deepEqual(await history(), [PARIS, 'Paris\nSunny.']);
    });

    const link = { type: 'openUrl', title: 'Map', value: 'https://maps.example' };
    const replies = [
      ['a prompt', MessageFactory.text('Go on', undefined, 'expectingInput'), 'prompt'],
      [
        'suggested actions',
        { type: 'message', suggestedActions: { to: [], actions: [{ ...link, type: 'imBack' }] } },
        'prompt',
      ],
      ['buttons', MessageFactory.attachment(CardFactory.heroCard('Pick', [], ['a', 'b'])), 'prompt'],
      ['a link', MessageFactory.attachment(CardFactory.heroCard('Paris', [], [link])), undefined],
    ] as const;
    for (const [what, reply, withheld] of replies) {
      it(`${withheld ? 'keeps' : 'replaces'} the text after ${what}`, async () => {
        const { say } = start();
        await say(PARIS, (context) => context.sendActivity(reply));
        const { text, decision } = await say(FOLLOW_UP);
        assert.deepEqual(
          [text, decision?.withheld, decision?.restored],
          [withheld ? FOLLOW_UP : ROME, withheld, ROME],
        );
      });
    }

    it('leaves a card submit alone, with or without text', async () => {
      const { say } = start();
      await say(PARIS);
      assert.equal((await say({ text: FOLLOW_UP, value: { city: 'Rome' } })).decision?.withheld, 'card');
      const bare = await say({ value: { city: 'Rome' } });
      assert.deepEqual([bare.text, bare.decision?.reason], [undefined, 'no-words']);
    });

    it('keeps a mention of the bot where the host will look for it', async () => {
      const { say, history } = start();
      const entities = [{ type: 'mention', text: '<at>Bot</at>', mentioned: { id: 'bot' } }];
      await say({ text: `<at>Bot</at> ${PARIS}`, entities });
      const { text } = await say({ text: `<at>Bot</at> ${FOLLOW_UP}`, entities }, async ({ activity }) =>
        assert.equal(TurnContext.removeRecipientMention({ ...activity }), ROME),
      );
      assert.deepEqual([text, await history()], [`<at>Bot</at> ${ROME}`, [PARIS, FOLLOW_UP]]);
    });

    it('finishes a control turn after its context has been revoked', async () => {
      const { say, history } = start({ experiment: { name: 'trial', share: 0 } });
      await say(PARIS, (context) => context.sendActivity('Sunny.'));
      assert.deepEqual(await history(), [PARIS, 'Sunny.']);
    });
  });
}

describe('the Bot Framework adapter over HTTP', () => {
  before(() => {
    if (!nock.isActive()) nock.activate();
    nock.disableNetConnect();
    nock.enableNetConnect('127.0.0.1');
  });
  after(() => {
    nock.cleanAll();
    nock.enableNetConnect();
  });

  it('restores a turn, and records what the connector service accepted', async () => {
    const connector = nock(BASE.serviceUrl);
    connector.post('/v3/conversations/c/activities/1', ({ text }) => text === PARIS).reply(200, { id: 'r1' });
    connector.post('/v3/conversations/c/activities/2', ({ text }) => text === ROME).reply(403);
    const middleware = restitch({ restorer: scriptedRestorer(), deadlineMs: 30_000 });
    const adapter = new CloudAdapter(new ConfigurationBotFrameworkAuthentication({})).use(middleware);
    const errors: Error[] = [];
    adapter.onTurnError = async (_, error) => void errors.push(error);
    const { post, stop } = await listen(
      express().post('/', express.json(), (request, response) =>
        adapter.process(
          request,
          response,
          async (context) => void (await context.sendActivity(context.activity.text)),
        ),
      ),
    );
    await post({ ...BASE, id: '1', text: PARIS });
    await post({ ...BASE, id: '2', text: FOLLOW_UP }).finally(stop);
    assert.deepEqual([connector.isDone(), errors.length], [true, 1]);
    assert.deepEqual(await middleware.restitch.session('msteams/c/ada').history(), [
      { role: 'user', text: PARIS },
      { role: 'bot', text: PARIS },
      { role: 'user', text: FOLLOW_UP, restored: ROME },
    ]);
  });
});
