import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { imitatePicks, measurePicks } from '@restitch/lab/papers/restorers/picks';
import { sourceTokens } from '@restitch/lab/papers/restorers/source-tokens';
import { bleu } from '@restitch/lab/scores/bleu';
import { MersenneTwister19937, Random } from 'random-js';

const python = process.env.RESTITCH_PYTHON;
const about = (thing) => ({
  id: thing,
  history: [
    { role: 'user', text: `我买了${thing}` },
    { role: 'bot', text: '真好' },
  ],
  text: '你喜欢吗',
  restored: `你喜欢${thing}吗`,
});

describe("the paper's restorers", () => {
  const random = new Random(MersenneTwister19937.seed(1));

  it('read the history oldest first, and then the turn', () => {
    assert.equal(sourceTokens(about('茶')).join(''), '我买了茶[eot]真好[sep]你喜欢吗');
  });

  it("measure the pick stage's errors against the omitted words", async () => {
    const word = (text, probability) => ({ text, message: 0, start: 0, end: 1, probability });
    const picked = [word('咖', 0.9), word('啡', 0.2), word('买', 0.9)];
    const picker = { restore: async () => ({ declined: 'unsure', picked }) };
    assert.deepEqual(await measurePicks(picker, [about('咖啡')]), { missed: 0.5, wrong: 1 });
  });

  it('train PAC on picks with as many errors', () => {
    assert.deepEqual(imitatePicks(about('咖啡'), { missed: 0, wrong: 0 }, random), ['咖', '啡']);
    const draws = Array.from({ length: 1000 }, () =>
      imitatePicks(about('咖啡'), { missed: 0.4, wrong: 0.6 }, random),
    ).flat();
    const right = draws.filter((word) => '咖啡'.includes(word)).length;
    assert.ok(Math.abs(right / 2000 - 0.6) < 0.08, `${right} right words`);
    assert.ok(Math.abs((draws.length - right) / 1000 - 0.6) < 0.2, `${draws.length - right} wrong words`);
  });

  it('are scored with a BLEU that clips repeats and punishes brevity', () => {
    assert.equal(bleu(['a a a b'], ['a b c d'], 1), 50);
    assert.ok(Math.abs(bleu(['a b'], ['a b c d'], 2) - 100 / Math.E) < 1e-9);
  });
});

(python ? describe : describe.skip)('restitch papers restorers (needs RESTITCH_PYTHON)', function () {
  this.timeout(600_000);
  const folder = mkdtempSync(join(tmpdir(), 'restitch-'));
  const [out, train, test] = ['out', 'train.jsonl', 'test.jsonl'].map((name) => join(folder, name));
  const save = (file, things) =>
    writeFileSync(file, things.map((thing) => `${JSON.stringify(about(thing))}\n`).join(''));
  function run(...parameters) {
    const { status, stdout, stderr } = spawnSync(process.execPath, ['entries/cli.js', ...parameters], {
      encoding: 'utf8',
    });
    assert.equal(status, 0, stderr);
    return stdout;
  }

  before(() => {
    save(train, ['咖啡', '手机', '花', '电脑', '苹果', '书', '蛋糕', 'iPad']);
    save(test, ['手机', 'iPad']);
    run('papers', 'restorers', train, '--out', out, '--kinds', 'pac', '--epochs', '80', '--python', python);
  });
  after(() => rmSync(folder, { recursive: true }));

  it('writes a folder that eval scores', () => {
    const [{ restitch, copy }] = JSON.parse(run('eval', test, '--paper', join(out, 'pac'), '--json'));
    assert.deepEqual([restitch.em, copy.em], [100, 0]);
  });

  it('prints a line of the table for each folder, and one for our model', () => {
    for (const kind of ['syntactic', 'seq2seq', 'pointer'])
      cpSync(join(out, 'pac'), join(out, kind), { recursive: true });
    const lines = run('papers', 'table', out, test).trim().split('\n').slice(1);
    assert.deepEqual(
      lines.map((line) => line.split(' ')[0]),
      ['Syntactic', 'Seq2Seq', 'Pointer', 'PAC', 'Restitch'],
    );
    assert.match(lines[3], /^PAC( +100\.0){14}( +\d+\.\d){2}$/);
  });
});
