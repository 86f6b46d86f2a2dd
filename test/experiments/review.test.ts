import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import express from 'express';
import { createRestitch, fileLog } from 'restitch';
import { FOLLOW_UP, PARIS, scriptedRestorer } from '../adapters/scripted-restorer.ts';
import { jsonLines, runRestitch, workspace } from './run-restitch.ts';

const FROZEN = readFileSync('test/experiments/fixtures/review-v1.jsonl', 'utf8');

describe('restitch review', () => {
  const { save, path, start } = workspace();
  const log = path('bot.jsonl');
  let [server, bot, requests, failing] = [undefined, '', [], (_text) => false];

  const replay = (review, ...more) =>
    runRestitch('review', 'replay', '--review', path(review), '--bot', bot, ...more);
  const counts = async (review) => {
    const { stdout } = await runRestitch('review', 'table', '--json', '--review', path(review));
    return Object.values(JSON.parse(stdout)).map(({ turns }) => turns);
  };

  before(async () => {
    const app = express().post('/chat', express.json(), ({ body, headers }, response) => {
      requests.push({ ...body, key: headers['x-key'] });
      if (failing(body.text)) response.sendStatus(500);
      else response.json({ reply: `About: ${body.text}`, data: [{ answer: `About: ${body.message}` }] });
    });
    server = app.listen(0, '127.0.0.1');
    await once(server, 'listening');
    bot = `http://127.0.0.1:${server.address().port}/chat`;

    const restitch = createRestitch({
      restorer: scriptedRestorer(),
      deadlineMs: 30_000,
      shadow: true,
      log: fileLog(log, { text: true }),
    });
    for (let number = 0; number < 40; number++) {
      const session = restitch.session(`chat-${number}`);
      await session.turn(PARIS);
      await session.turn(number < 30 ? `and in town ${number}?` : 'thanks');
    }
    await restitch.close();
  });
  beforeEach(() => {
    [requests, failing] = [[], () => false];
  });
  after(() => server.close());

  it('replays a log with both texts, hides the sides, and keeps verdicts over a restart', async () => {
    assert.equal((await replay('blind.jsonl', log, log)).status, 0);
    assert.deepEqual([requests.length, new Set(requests.map(({ session }) => session)).size], [60, 60]);
    assert.deepEqual(requests[0].history, [{ role: 'user', text: PARIS }]);
    assert.equal(statSync(path('blind.jsonl')).mode & 0o077, 0);

    const judging = () => start(['review', 'judge', '--review', path('blind.jsonl')]);
    const pairsAt = async (url) =>
      (await (await fetch(`${url}/turns`)).json()).filter(({ replies }) => replies);
    const first = await judging();
    const pairs = await pairsAt(first.url);
    assert.ok(!JSON.stringify(pairs).includes('"restored"'));
    const choices = pairs.map(({ replies }) => (replies.a.includes('weather') ? 'a' : 'b'));
    assert.equal(new Set(choices).size, 2);
    for (const [at, { id }] of pairs.entries()) {
      await fetch(`${first.url}/verdict`, {
        method: 'POST',
        body: JSON.stringify({ id, choice: choices[at] }),
      });
    }
    await first.stop();
    assert.deepEqual(
      (await pairsAt((await judging()).url)).map(({ choice }) => choice),
      choices,
    );
    assert.deepEqual(await counts('blind.jsonl'), [30, 0, 0, 10, 0]);
  });

  it('resumes with only what failed, and grows a sample', async () => {
    failing = (text) => text.endsWith('town 7?');
    await replay('resumed.jsonl', log, '--sample', '10');
    const { status, stderr } = await replay('resumed.jsonl', log);
    assert.deepEqual([status, /status 500/.test(stderr)], [1, true]);
    [requests, failing] = [[], () => false];
    await replay('resumed.jsonl', log);
    assert.deepEqual([requests.length, await counts('resumed.jsonl')], [2, [0, 0, 0, 10, 30]]);
  });

  it('leads a bot that keeps its own history through the earlier turns, in its own format', async () => {
    const format = [
      '--body',
      '{"chat":"$session","message":"$text"}',
      '--reply',
      'data.0.answer',
      '--header',
      'x-key: k',
    ];
    const followUp = readFileSync(log, 'utf8')
      .split('\n')
      .find((line) => line.includes('town 0?'));
    assert.equal((await replay('own.jsonl', save('one.jsonl', followUp), ...format)).status, 0);
    const sessions = [requests.slice(0, 2), requests.slice(2)];
    assert.deepEqual(sessions.map((sent) => sent.map(({ message }) => message)).sort(), [
      [PARIS, "What's the weather in town 0?"],
      [PARIS, 'and in town 0?'],
    ]);
    assert.ok(sessions.every(([one, two]) => one.chat === two.chat && two.key === 'k'));
  });

  it('restores given conversations with the bundled model, and names bad rows', async () => {
    const rows = jsonLines([{ history: [{ role: 'user', text: PARIS }], text: FOLLOW_UP }, { text: 'hi' }]);
    const { stderr } = await replay('rows.jsonl', save('given.jsonl', rows));
    assert.match(stderr, /given.jsonl:2: "history" must be an array/);
    assert.match(
      requests
        .map(({ text }) => text)
        .sort()
        .join('|'),
      /^What's the weather in Rome\??\|and in Rome\?$/,
    );
  });

  it('stops early with the cause when the reply is not where it was said to be', async () => {
    const { stderr } = await replay('wrong.jsonl', log, '--reply', 'answer');
    assert.match(stderr, /stopped after 5 failures in a row: the bot's JSON has no string at "answer"/);
  });

  it('reads the frozen version 1 review, and goes on after a torn line', async () => {
    const review = save('frozen.jsonl', `${FROZEN}{"v":1,"type":"verd`);
    assert.deepEqual(await counts('frozen.jsonl'), [0, 1, 1, 1, 2]);
    const { url } = await start(['review', 'judge', '--review', review]);
    await fetch(`${url}/verdict`, { method: 'POST', body: '{"id":"a#1","choice":"b"}' });
    assert.deepEqual(await counts('frozen.jsonl'), [1, 1, 1, 1, 1]);
    assert.deepEqual(JSON.parse((await runRestitch('review', 'export', '--review', review)).stdout), {
      id: 'e#1',
      history: [{ role: 'user', text: 'Book a table.' }],
      text: 'cancel it',
      restored: 'cancel the table',
    });
  });

  it('appends to no file but a review', async () => {
    const before = readFileSync(log, 'utf8');
    assert.match((await replay('bot.jsonl', log)).stderr, /bot.jsonl:1: not a line of a version 1 review/);
    assert.equal(readFileSync(log, 'utf8'), before);
  });
});
