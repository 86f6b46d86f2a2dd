import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { fileLog, hashId, type LogLine, loggerLog, parseLogLine, type RestitchOptions } from 'restitch';
import { FOLLOW_UP, PARIS } from '../adapters/scripted-restorer.ts';
import { until } from '../adapters/until.ts';
import { startRestitch } from '../sessions/start-restitch.ts';

const rows = (path: string | URL) => readFileSync(path, 'utf8').trim().split('\n');
const read = (path: string | URL) => rows(path).map((row) => parseLogLine(JSON.parse(row)) as LogLine);
const FIXTURE = new URL('fixtures/log-v1.jsonl', import.meta.url);

async function talk(options: RestitchOptions) {
  const started = startRestitch(options);
  await started.session.turn(PARIS);
  const decision = await started.session.turn(FOLLOW_UP);
  await started.session.outcome('rating', 4);
  await started.restitch.close();
  return { ...started, decision };
}

describe('logs', () => {
  let folder: string;
  let path: string;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'restitch-'));
    path = join(folder, 'log.jsonl');
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  it('hold no text and no raw id by default, in a private file that close() flushes', async () => {
    const nested = join(folder, 'new', 'log.jsonl');
    await talk({ log: nested });
    assert.deepEqual(
      read(nested).map(({ type }) => type),
      ['decision', 'decision', 'outcome'],
    );
    assert.doesNotMatch(readFileSync(nested, 'utf8'), /Rome|Paris|"chat"/);
    assert.equal(statSync(nested).mode & 0o777, 0o600);
  });

  it('still write version 1 as it was frozen', async () => {
    await talk({ log: fileLog(path, { text: true }), experiment: { name: 'trial', share: 1 } });
    const steady = (line: LogLine) => ({ ...line, id: '', time: 0, ms: 0 });
    assert.deepEqual(read(path).slice(1).map(steady), read(FIXTURE).slice(0, 2).map(steady));
  });

  it('give each log what it asked for', async () => {
    const other = join(folder, 'other.jsonl');
    await talk({ log: [fileLog(path, { ids: true, text: true, hashKey: 'pepper' }), other] });
    const { id, session, sessionId } = JSON.parse(rows(path)[0] as string);
    assert.deepEqual([session, sessionId], [hashId('chat', 'pepper'), 'chat']);
    assert.notEqual(session, hashId('chat'));
    assert.notEqual(id, read(other)[0]?.id);
    assert.doesNotMatch(readFileSync(other, 'utf8'), /Rome|"chat"/);
  });

  it('start a new line after a torn one, in a file that is made private', async () => {
    writeFileSync(path, '{"v":1,"ty', { mode: 0o644 });
    await talk({ log: path });
    assert.equal(
      rows(path)
        .slice(1)
        .map((row) => JSON.parse(row)).length,
      3,
    );
    assert.equal(statSync(path).mode & 0o777, 0o600);
  });

  it('follow a rotation', async () => {
    const { session, restitch } = startRestitch({ log: path });
    await session.turn(PARIS);
    await until(() => existsSync(path) && statSync(path).size > 0);
    renameSync(path, `${path}.1`);
    await session.turn(FOLLOW_UP);
    await restitch.close();
    assert.deepEqual([read(`${path}.1`).length, read(path).length], [1, 1]);
  });

  it('count what a full disk loses, while turns go on', async function () {
    if (!existsSync('/dev/full')) this.skip();
    const { decision, restitch, warnings } = await talk({ log: '/dev/full' });
    assert.deepEqual([decision.applied, restitch.droppedLogLines], [true, 3]);
    assert.match(warnings.join(), /ENOSPC.*dropped 3 lines/);
  });

  it('hold a bounded backlog for a stalled sink, and tell it how many lines it lost', async () => {
    const lines: LogLine[] = [];
    const { promise: stalled, resolve: resume } = Promise.withResolvers<void>();
    const write = (batch: readonly LogLine[]) => stalled.then(() => void lines.push(...batch));
    const { restitch, events } = startRestitch({ log: { text: true, write } });
    const history = Array(20).fill({ role: 'bot', text: 'x'.repeat(4000) });
    for (let turn = 0; turn < 400; turn++) await restitch.restore({ history, text: PARIS });
    await until(() => events.length === 400);
    resume();
    await restitch.close();
    const lost = lines.reduce((sum, line) => sum + (line.type === 'dropped' ? line.count : 0), 0);
    assert.ok(lost > 150);
    assert.deepEqual(
      [restitch.droppedLogLines, lines.filter(({ type }) => type === 'decision').length],
      [lost, 400 - lost],
    );
  });

  it('do not keep close() waiting for ever', async () => {
    const { restitch } = await talk({ log: { write: () => new Promise(() => {}) } });
    assert.equal(restitch.droppedLogLines, 3);
  });

  it("go through pino, among the app's own lines", async () => {
    const logger = pino(pino.destination({ dest: path, sync: true }));
    logger.info({ type: 'decision' }, 'a line of the app');
    await talk({ log: loggerLog(logger) });
    assert.deepEqual(
      read(path).map((line) => line?.type),
      [undefined, 'decision', 'decision', 'outcome'],
    );
  });
});

describe('parseLogLine', () => {
  const [decision, outcome] = read(FIXTURE);

  it("skips what isn't ours", () => {
    for (const value of [null, 3, 'text', [], { v: 0, msg: 'bunyan' }])
      assert.equal(parseLogLine(value), undefined);
  });

  it('names the fault in one of ours', () => {
    assert.throws(() => parseLogLine({ ...decision, v: 2 }), /version 2/);
    assert.throws(() => parseLogLine({ ...decision, experiment: { name: 'x' } }), /"experiment"/);
    assert.throws(() => parseLogLine({ ...decision, history: [{}] }), /"history"/);
    assert.throws(() => parseLogLine({ ...outcome, value: '4' }), /"value" must be a number/);
  });
});
