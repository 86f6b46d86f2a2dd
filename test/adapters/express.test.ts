import assert from 'node:assert/strict';
import express5, { type ErrorRequestHandler, type RequestHandler } from 'express';
import express4 from 'express4';
import { type Decision, sessionKey } from 'restitch';
import { type ExpressOptions, recordReply, restitch } from 'restitch/express';
import { adapterContract, type Host } from './contract.ts';
import { listen } from './listen.ts';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from './scripted-restorer.ts';
import { until } from './until.ts';

const onError: ErrorRequestHandler = (_error, _request, response, _next) => void response.sendStatus(500);

function host(express: typeof express5, carriesHistory: boolean): Host {
  return {
    carriesHistory,
    groups: !carriesHistory,
    redelivers: !carriesHistory,
    async start(options, bot) {
      const middleware = restitch({
        session: (request) => sessionKey(request.get('user'), request.body.chat),
        ...options,
      });
      const app = express().post('/', express.json(), middleware, (request, response, next) => {
        const text = request.body.text ?? request.body.messages.at(-1).content;
        bot({ text, decision: request.restitch }).then((reply) => response.json({ reply }), next);
      });
      const { post, stop } = await listen(app.use(onError));
      return {
        restitch: middleware.restitch,
        stop,
        async send({ text, conversation, sender, messageId, history }) {
          const messages = [...history, { role: 'user', text }].map(({ role, text }) => ({
            role: role === 'bot' ? 'assistant' : role,
            content: text,
          }));
          const body = { chat: conversation, ...(carriesHistory ? { messages } : { text }) };
          const response = await post(body, { user: sender, 'idempotency-key': messageId });
          assert.equal(response.status, 200);
        },
      };
    },
  };
}

for (const [name, express] of [
  ['Express 4', express4 as typeof express5],
  ['Express 5', express5],
] as const) {
  adapterContract(name, host(express, false));
  adapterContract(`${name}, messages body`, host(express, true));

  describe(name, () => {
    const stops: (() => void)[] = [];
    afterEach(() => stops.splice(0).map((stop) => stop()));
    const echo: RequestHandler = (request, response) =>
      void response.json({ body: request.body, decision: request.restitch });

    async function start(handler: RequestHandler, options: ExpressOptions = {}, parse = true) {
      const warnings: string[] = [];
      const restorer = scriptedRestorer();
      const onWarning = (warning: string) => warnings.push(warning);
      const middleware = restitch({
        restorer,
        deadlineMs: 30_000,
        session: () => 'chat',
        onWarning,
        ...options,
      });
      const parser = parse ? [express.json({ limit: '20mb' })] : [];
      const { post, stop } = await listen(express().post('/', ...parser, middleware, handler));
      stops.push(stop);
      const ask = async (body: unknown) =>
        (await (await post(body)).json()) as { body: never; decision: Decision };
      const history = () => middleware.restitch.session('chat').history();
      const replies = async () =>
        (await history()).filter(({ role }) => role === 'bot').map(({ text }) => text);
      return { post, ask, replies, warnings, restorer };
    }

    for (const [field, options] of [
      ['message', {}],
      ['query', { field: 'query' }],
    ] as const) {
      it(`reads the field "${field}"`, async () => {
        const { ask } = await start(echo, options);
        await ask({ [field]: PARIS });
        assert.deepEqual((await ask({ [field]: FOLLOW_UP, other: 1 })).body, { [field]: ROME, other: 1 });
      });
    }

    it('keeps the other parts and messages of a list, and never reads system or tool messages', async () => {
      const { ask, restorer } = await start(echo);
      const image = { type: 'image_url', image_url: { url: 'data:,' } };
      const earlier = [
        { role: 'system', content: 'A secret prompt' },
        { role: 'user', content: PARIS },
        { role: 'assistant', content: null, tool_calls: [] },
        { role: 'tool', content: 'A secret result' },
        null,
      ];
      const list = (text: string) => ({
        messages: [...earlier, { role: 'user', content: [image, { type: 'text', text }] }],
      });
      assert.deepEqual((await ask(list(FOLLOW_UP))).body, list(ROME));
      assert.deepEqual(restorer.seen[0]?.history, [{ role: 'user', text: PARIS }]);
    });

    it('passes a request through when no parser has run, with one warning', async () => {
      const { ask, warnings } = await start(echo, {}, false);
      await ask({ text: PARIS });
      assert.equal((await ask({ text: PARIS })).decision.reason, 'invalid-input');
      assert.deepEqual(
        warnings.map((warning) => warning.includes('express.json()')),
        [true],
      );
    });

    it('passes odd bodies and a 10 MB message through', async () => {
      const { ask } = await start(echo);
      for (const body of [{}, [], { text: 7 }, { messages: [] }, { messages: [3] }]) {
        assert.deepEqual((await ask(body)).body, body);
      }
      assert.equal((await ask({ text: 'word '.repeat(2e6) })).decision.reason, 'too-long');
    });

    it('takes no session id from the client', async () => {
      const { post } = await start(echo, { session: undefined });
      const response = await post({ text: PARIS, session: 'a', sessionId: 'a' }, { 'x-session-id': 'a' });
      assert.equal(((await response.json()) as { decision: Decision }).decision.reason, 'no-session');
    });

    it('records common JSON replies once, whether by json or by send', async () => {
      const bodies = [
        'Sunny.',
        { answer: 'Sunny.', sources: [{ text: 'A source' }] },
        { message: 'OK', data: { reply: 'Sunny.' } },
        { message: 'Sunny.', data: [{ text: 'A hit' }] },
        [{ recipient_id: 'a', text: 'Sunny.' }],
        { choices: [{ message: { role: 'assistant', content: 'Sunny.' } }] },
        {
          messages: [
            { role: 'user', content: PARIS },
            { role: 'assistant', content: [{ type: 'text', text: 'Sunny.' }] },
          ],
        },
      ];
      const { ask, replies } = await start(({ body }, response) => {
        response[body.at % 2 ? 'send' : 'json'](bodies[body.at]);
      });
      for (const at of bodies.keys()) await ask({ text: PARIS, at });
      assert.deepEqual(
        await replies(),
        bodies.map(() => 'Sunny.'),
      );
    });

    it('leaves the turn after buttons as typed', async () => {
      const { ask } = await start(({ restitch }, response) => {
        response.json({ reply: 'Pick one', buttons: ['a', 'b'], decision: restitch });
      });
      await ask({ text: PARIS });
      assert.equal((await ask({ text: FOLLOW_UP })).decision.withheld, 'prompt');
    });

    it('does not record an error response', async () => {
      const { ask, replies } = await start(
        (_, response) => void response.status(500).json({ message: 'Oops' }),
      );
      await ask({ text: PARIS });
      assert.deepEqual(await replies(), []);
    });

    it("records a stream by the explicit call, before or after its end, and in place of the JSON's text", async () => {
      const { post, replies } = await start(({ body }, response) => {
        if (body.how !== 'late') recordReply(response, body.how);
        else response.once('finish', () => recordReply(response, 'late'));
        if (body.how === 'json') return void response.json({ reply: 'found in the JSON' });
        response.type('text/event-stream').write('data: Sun\n\n');
        response.end('data: ny.\n\n');
      });
      for (const how of ['early', 'late', 'json']) await (await post({ text: PARIS, how })).text();
      assert.deepEqual(await replies(), ['early', 'late', 'json']);
    });

    it('does not record a stream that the client aborted', async () => {
      let ended = false;
      const { post, replies } = await start((_, response) => {
        response.type('text/event-stream').write('data: Sun\n\n');
        response.once('close', () => {
          recordReply(response, 'Sunny.');
          response.end();
          setImmediate(() => {
            ended = true;
          });
        });
      });
      const abort = new AbortController();
      await post({ text: PARIS }, {}, abort.signal);
      abort.abort();
      await until(() => ended);
      assert.deepEqual(await replies(), []);
    });
  });
}
