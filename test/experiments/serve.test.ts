import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { FOLLOW_UP, PARIS } from '../adapters/scripted-restorer.ts';
import { until } from '../adapters/until.ts';
import { runRestitch, workspace } from './run-restitch.ts';

const SERVE = ['serve', '--language', 'en', '--deadline', '30000'];
const CONVERSATION = { history: [{ role: 'user', text: PARIS }], text: FOLLOW_UP };

/** With node:http, since fetch won't send a Host header of the caller's. */
async function post(url, body, headers = {}) {
  const sent = request(url, { method: 'POST', headers }).on('error', () => {});
  const [response] = await once(sent.end(typeof body === 'string' ? body : JSON.stringify(body)), 'response');
  return { status: response.statusCode, ...(response.statusCode !== 204 && (await json(response))) };
}

describe('restitch serve', () => {
  const { start, path } = workspace();
  let url: string;
  before(async () => {
    ({ url } = await start(SERVE));
  });

  it('listens on loopback, is healthy, and restores', async () => {
    assert.match(url, /^http:\/\/127\.0\.0\.1:/);
    assert.deepEqual(await (await fetch(`${url}/health`)).json(), { status: 'ok' });
    assert.match(
      (await post(`${url}/v1/restore`, { ...CONVERSATION, session: null })).text,
      /weather in Rome/,
    );
  });

  it("keeps each session's history to itself", async () => {
    await post(`${url}/v1/turn`, { session: 42, text: PARIS });
    assert.equal((await post(`${url}/v1/reply`, { session: '42', text: 'Rainy.' })).status, 204);
    assert.equal((await post(`${url}/v1/turn`, { session: 'other', text: FOLLOW_UP })).reason, 'first-turn');
    assert.match((await post(`${url}/v1/turn`, { session: '42', text: FOLLOW_UP })).text, /weather in Rome/);
  });

  it('names what is wrong with a request', async () => {
    for (const [route, body, expected, cause] of [
      ['turn', '{oops', 400, /must be JSON/],
      ['turn', { text: 'hi' }, 400, /^session: /],
      ['turn', { session: ' ', text: 'hi' }, 400, /^session: /],
      ['restore', { history: [{ role: 'assistant', text: '' }], text: '' }, 400, /^history\.0\.role: /],
      ['restore', `${'['.repeat(100_000)}${']'.repeat(100_000)}`, 400, /expected object/],
      ['outcome', { name: 'resolved' }, 400, /"session" or "user"/],
      ['nothing', {}, 404, /no route/],
    ] as const) {
      const { status, error } = await post(`${url}/v1/${route}`, body);
      assert.equal(status, expected);
      assert.match(error, cause);
    }
  });

  it('refuses a body over 1 MiB, whether or not its length is declared', async () => {
    const body = JSON.stringify({ history: [], text: 'a'.repeat(1024 * 1024) });
    for (const headers of [{}, { 'transfer-encoding': 'chunked' }]) {
      assert.equal((await post(`${url}/v1/restore`, body, headers)).status, 413);
    }
  });

  it("refuses other sites' pages, also under a name that points here", async () => {
    for (const headers of [
      { origin: 'https://example.com' },
      { origin: 'null' },
      { origin: 'http://127.0.0.1:1' },
      { host: 'example.com' },
    ]) {
      assert.equal((await post(`${url}/v1/restore`, CONVERSATION, headers)).status, 403);
    }
    assert.equal((await post(`${url}/v1/restore`, CONVERSATION, { origin: url })).status, 200);
  });

  it('needs a token to listen elsewhere', async () => {
    const { status, stderr } = await runRestitch('serve', '--host', '0.0.0.0');
    assert.deepEqual([status, /needs a token/.test(stderr)], [1, true]);
  });

  it('asks for its token everywhere but on the page and the health check', async () => {
    const { url, stop } = await start(SERVE, { RESTITCH_TOKEN: 'sesame' });
    const status = async (route, headers) => (await post(url + route, CONVERSATION, headers)).status;
    assert.equal(await status('/playground', {}), 401);
    assert.equal(await status('/v1/restore', { authorization: 'Bearer barley' }), 401);
    assert.equal(await status('/v1/restore', { authorization: 'Bearer sesame', host: 'example.com' }), 200);
    for (const route of ['/', '/health', '/scripts/playground.js'])
      assert.equal((await fetch(url + route)).status, 200);
    await stop();
  });

  it("answers the request in hand on SIGTERM, and logs everything but the playground's turns", async () => {
    const log = path('served.jsonl');
    const { url, stop } = await start([...SERVE, '--log', log, '--experiment', 'trial', '--share', '0']);
    await post(`${url}/playground`, { messages: CONVERSATION.history });
    await post(`${url}/v1/outcome`, { session: 'a', name: 'rating', value: 4 });
    const dial = async () => {
      const socket = connect(Number(new URL(url).port), '127.0.0.1');
      await once(socket, 'connect');
      return socket;
    };
    const halfway = await dial();
    await new Promise((sent) => halfway.write('GET /health HTTP/1.1\r\n', sent));
    const slow = request(`${url}/v1/restore`, {
      method: 'POST',
      agent: false,
      headers: { expect: '100-continue' },
    });
    await once(slow, 'continue');
    const stopped = stop();
    await until(() =>
      dial().then(
        (socket) => !socket.destroy(),
        () => true,
      ),
    );
    halfway.write('Host: localhost\r\n\r\n');
    assert.match(await text(halfway), /^HTTP\/1.1 200 .*connection: close/is);
    const [response] = await once(slow.end(JSON.stringify({ ...CONVERSATION, session: 'a' })), 'response');
    assert.deepEqual([(await json(response)).text, await stopped], [FOLLOW_UP, 0]);
    const lines = readFileSync(log, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    assert.deepEqual(
      lines.map(({ value, reason, experiment }) => [value ?? reason, experiment.arm]),
      [
        [4, 'control'],
        ['restored', 'control'],
      ],
    );
  });
});
