import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { globSync, readFileSync, statSync } from 'node:fs';
import { promisify } from 'node:util';
import { Mmi } from '@restitch/lab/papers/replies/mmi';
import { Smn } from '@restitch/lab/papers/replies/smn';
import { jsonLines, runRestitch, workspace } from '../experiments/run-restitch.ts';

const [MMI, SMN] = ['examples/mmi-bot/model', 'examples/smn-bot/model'];
const TOPICS = '上海 西安 钢琴 咖啡 足球 火锅 电影 手机 英语 小说 熊猫 医院'.split(' ');
const rows = TOPICS.map((topic) => ({
  history: [
    { role: 'user', text: `你知道${topic}吗` },
    { role: 'bot', text: '知道啊' },
  ],
  text: '你觉得怎么样',
  restored: `你觉得${topic}怎么样`,
  reply: `我觉得${topic}挺好的`,
}));

async function talk(example, ...turns) {
  const args = [`examples/${example}/main.ts`, ...turns];
  return (await promisify(execFile)(process.execPath, args)).stdout;
}

describe('the MMI and SMN bots', function () {
  this.timeout(300_000);
  const { save, path } = workspace();

  it('have at most 6 MB of weights each', () => {
    for (const folder of [MMI, SMN]) {
      const bytes = globSync(`${folder}/**/*.{onnx,json}`).reduce(
        (sum, file) => sum + statSync(file).size,
        0,
      );
      assert.ok(bytes > 0 && bytes <= 6e6, `${folder}: ${bytes}`);
    }
  });

  it('MMI reranks a list of distinct drafts, none of them the turn said back', async () => {
    const mmi = await Mmi.load(MMI);
    const text = '你喜欢看电影吗';
    const drafts = await mmi.drafts(text);
    assert.ok(new Set(drafts).size >= 10 && !drafts.some((draft) => text.includes(draft)), drafts.join());
    const reply = await mmi.reply(text);
    const terms = await mmi.terms(text, [reply, drafts[0]]);
    assert.ok(drafts.includes(reply) && terms[0].backward > terms[1].backward, reply);
    await mmi.close();
  });

  it('both give finite scores to empty, foreign and very long texts', async () => {
    const texts = ['', '🙂', 'Où ça?', '好'.repeat(5000)];
    for (const model of [await Mmi.load(MMI), await Smn.load(SMN)]) {
      for (const text of texts) {
        const scores = await model.score({ history: Array(9).fill({ role: 'user', text }), text }, texts);
        assert.equal(scores.filter(Number.isFinite).length, texts.length);
      }
      assert.deepEqual(await model.score({ history: [], text: '好' }, []), []);
      await model.close();
    }
  });

  it('eval-bots shows that MMI needs the restored turn, where SMN can read the history', async () => {
    const file = save('rows.jsonl', jsonLines(rows));
    const { stdout, stderr, status } = await runRestitch(
      'papers',
      'eval-bots',
      file,
      '--bot',
      MMI,
      '--bot',
      SMN,
      '--json',
    );
    assert.equal(status, 0, stderr);
    const [mmi, smn] = JSON.parse(stdout).map(({ given }) =>
      Object.fromEntries(given.map((line) => [line.turn, line])),
    );
    assert.ok(mmi.original.first < 35 && mmi.reference.first > 80 && mmi.reference.gain.low > 0, stdout);
    assert.ok(smn.original.first > 50 && smn.reference.first > 80, stdout);
    assert.equal(mmi.better.notRestored, mmi.restored.notRestored);
  });

  it("eval-bots takes a row's own distractors, and does without a reference", async () => {
    const file = save(
      'own.jsonl',
      jsonLines([{ ...rows[0], restored: undefined, distractors: ['明天下雨'] }]),
    );
    const { stdout } = await runRestitch('papers', 'eval-bots', file, '--bot', SMN);
    assert.match(stdout, /1 rows, chance 50\.0\n.*\noriginal turn +100\.0\nRestitch .*\nbetter of two /);
  });

  it('the commands name a folder of another format, and too little data', async () => {
    const file = save('rows.jsonl', jsonLines(rows));
    save('replies.json', '{"format":2}');
    const scored = await runRestitch('papers', 'eval-bots', file, '--bot', path(''));
    assert.match(scored.stderr, /replies\.json has format 2/);
    const trained = await runRestitch('papers', 'train-bot', 'mmi', file, '--out', path('none'));
    assert.match(trained.stderr, /too few dialogues/);
    assert.deepEqual([scored.status, trained.status], [1, 1]);
  });

  it('the examples answer the restored turn', async () => {
    const turns = ['北京明天天气怎么样？', '那上海呢？'];
    const [generated, retrieved] = await Promise.all([talk('mmi-bot', ...turns), talk('smn-bot', ...turns)]);
    const answer = /you: 那上海呢？ → .*上海.*天气.*\nbot: (\p{sc=Han}.*)/u;
    assert.match(generated, answer);
    const pool = readFileSync('examples/smn-bot/replies.txt', 'utf8').split(/\r?\n/);
    assert.ok(pool.includes(answer.exec(retrieved)?.[1]), retrieved);
  });

  describe('train-bot', () => {
    const { RESTITCH_PYTHON: python, CI } = process.env;
    before(function () {
      assert.ok(python || !CI, 'RESTITCH_PYTHON must be set in CI');
      if (!python) this.skip();
    });

    // Each reply follows from its turn, and shares no character with it: only training can tell it from others.
    const character = (at) => String.fromCodePoint(0x4e00 + at);
    const dialogues = Array.from({ length: 1600 }, (_, id) => ({
      id,
      turns: [
        { role: 'user', text: character(id % 16) },
        { role: 'bot', text: character((id + 1) % 16).repeat(2) + character(40 + (id % 101)) },
      ],
    }));

    for (const kind of ['mmi', 'smn']) {
      it(`learns ${kind}`, async () => {
        const flags = ['--out', path(kind), '--python', python, '--epochs', '2'];
        const file = save('dialogues.jsonl', jsonLines(dialogues));
        const { stdout, stderr } = await runRestitch('papers', 'train-bot', kind, file, ...flags);
        assert.ok(Number(/^dialogues +\d+ +([\d.]+)$/m.exec(stdout)?.[1]) > 35, stdout + stderr);
      });
    }
  });
});
