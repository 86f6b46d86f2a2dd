import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRestitch } from 'restitch';
import { FOLLOW_UP, PARIS, scriptedRestorer } from '../adapters/scripted-restorer.ts';
import { jsonLines, runRestitch, workspace } from './run-restitch.ts';
import { simulatedLog } from './simulated-log.ts';

describe('restitch report', () => {
  const { save, path } = workspace();
  const lines = [...simulatedLog({ seed: 1, sessions: 1000, lift: 0.3 })];
  const json = async (...logs) => JSON.parse((await runRestitch('report', '--json', ...logs)).stdout);

  it("gives a verdict on a real bot's log, with outcomes from another process's", async () => {
    const bot = createRestitch({
      restorer: scriptedRestorer(),
      deadlineMs: 30_000,
      experiment: { name: 'live' },
      log: path('bot.jsonl'),
    });
    const desk = createRestitch({ restorer: scriptedRestorer(), log: path('desk.jsonl') });
    for (let number = 0; number < 400; number++) {
      const session = bot.session(`chat-${number}`);
      await session.turn(PARIS);
      const { text } = await session.turn(number % 2 ? FOLLOW_UP : 'thanks');
      if (text !== FOLLOW_UP) await desk.outcome({ session: session.id }, 'resolved');
    }
    await Promise.all([bot.close(), desk.close()]);
    const { stdout, status } = await runRestitch('report', path('desk.jsonl'), path('bot.jsonl'));
    assert.equal(status, 0);
    assert.match(stdout, /touched sessions +200 +0\.0% +100\.0% +\+100\.0 points/);
    assert.match(stdout, /Restoration helps\./);
  });

  it('ends the A/B example, where the bundled model helps the FAQ bot', () => {
    const options = { encoding: 'utf8', env: { ...process.env, TMPDIR: path('') } } as const;
    const { stdout, stderr } = spawnSync(process.execPath, ['examples/ab-test/main.ts'], options);
    assert.match(stdout, /all sessions +1,000 .*Restoration helps/s);
    assert.match(readFileSync(/Wrote (.+)/.exec(stderr)[1], 'utf8'), /what about the Team plan/);
  }).timeout(600_000);

  it('says when there is not enough data yet', async () => {
    const { stdout } = await runRestitch('report', save('short.jsonl', jsonLines(lines.slice(0, 50))));
    assert.match(stdout, /Not enough data yet\.\n"resolved" needs 30 touched sessions in each arm/);
  });

  it("merges overlapping logs, as Windows and a logger save them, into one log's report", async () => {
    const windows = `\uFEFF${jsonLines(lines.slice(0, 2000)).replaceAll('\n', '\r\n\r\n')}`;
    const logger = jsonLines([
      { level: 30, msg: 'up' },
      ...lines.slice(1500).map((restitch) => ({ restitch })),
    ]);
    const whole = await json(save('whole.jsonl', jsonLines(lines)));
    const merged = await json(save('windows.jsonl', windows), save('logger.jsonl', logger));
    assert.deepEqual(merged, { ...whole, counts: { ...whole.counts, duplicates: 500 } });
  });

  it('names a torn last line, damaged lines and lost lines, without failing', async () => {
    const [damaged, far] = [
      { ...lines[0], ms: 'slow' },
      { ...lines[0], time: 1e20 },
    ];
    const lost = { v: 1, type: 'dropped', id: 'lost', time: 0, count: 7 };
    const log = save('torn.jsonl', jsonLines([damaged, far, lost, ...lines]).slice(0, -20));
    const { stdout, status } = await runRestitch('report', log);
    assert.equal(status, 0);
    assert.match(
      stdout,
      /Restoration helps.*could not write: 7\n.*skipped: 3\n.*:1: "ms".*:2: "time".*: the last line is torn/s,
    );
  });

  it('reads the frozen version 1 log', async () => {
    const { traffic, skipped } = await json('test/logs/fixtures/log-v1.jsonl');
    assert.deepEqual([traffic.turns > 0, skipped.count], [true, 0]);
  });

  it('fails with the cause for a file that is no log', async () => {
    for (const [file, cause] of [
      [path('missing.jsonl'), /missing.jsonl: ENOENT/],
      [save('empty.jsonl', ''), /no Restitch log lines/],
      [save('wide.jsonl', Buffer.from(jsonLines(lines.slice(0, 2)), 'utf16le')), /wide.jsonl:1: not UTF-8/],
      [save('newer.jsonl', jsonLines([{ ...lines[0], v: 2 }])), /has version 2/],
    ] as const) {
      const { stderr, status } = await runRestitch('report', file);
      assert.equal(status, 1);
      assert.match(stderr, cause);
    }
  });

  it('does not write the page over a log', async () => {
    const log = save('kept.jsonl', jsonLines(lines));
    const { status } = await runRestitch('report', '--html', log, log);
    assert.deepEqual([status, readFileSync(log, 'utf8')], [1, jsonLines(lines)]);
  });
});
