import assert from 'node:assert/strict';
import { contests, rankOf } from '@restitch/lab/papers/replies/contests';
import { weigh } from '@restitch/lab/papers/replies/mmi';
import { rankReplies } from '@restitch/lab/papers/replies/rank-replies';
import { readExchanges } from '@restitch/lab/papers/replies/read-exchanges';
import { ReplyPool } from '@restitch/lab/papers/replies/reply-pool';
import { summariseRanks } from '@restitch/lab/papers/replies/summarise-ranks';
import { tuneWeights } from '@restitch/lab/papers/replies/train-mmi';
import * as fc from 'fast-check';
import { createRestitch } from 'restitch';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from '../adapters/scripted-restorer.ts';
import { jsonLines, workspace } from '../experiments/run-restitch.ts';

const user = (text) => ({ role: 'user', text });
const bot = (text) => ({ role: 'bot', text });
const rowsOf = (replies) =>
  replies.map((reply, id) => ({ id: `${id}`, history: [], text: 'a', restored: 'a', reply }));

describe('contests among replies', () => {
  it("set each reply against nine of other rows, the same ones for a seed, and none with the reply's words", () => {
    const numbers = fc.uniqueArray(fc.nat(99), { minLength: 10, maxLength: 20 });
    fc.assert(
      fc.property(numbers, fc.nat(), (ids, seed) => {
        const replies = ids.flatMap((id) => [`reply ${id}`, `Reply ${id}!`]);
        const drawn = contests(rowsOf(replies), seed);
        assert.deepEqual(contests(rowsOf(replies), seed), drawn);
        for (const [at, { candidates }] of drawn.entries()) {
          assert.equal(candidates[0], replies[at]);
          assert.equal(new Set(candidates).size, 10);
          assert.ok(candidates.every((text) => replies.includes(text)));
          assert.ok(!candidates.includes(replies[at ^ 1]));
        }
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it("keep a row's own distractors, and name what is wrong with a row", () => {
    const [row] = rowsOf(['yes']);
    assert.deepEqual(contests([{ ...row, distractors: ['no'] }], 1)[0].candidates, ['yes', 'no']);
    assert.throws(() => contests([{ ...row, distractors: 'no' }], 1), /row 0: "distractors" must be a list/);
    assert.throws(() => contests(rowsOf([undefined]), 1), /row 0: "reply" must be a string/);
    assert.throws(() => contests(rowsOf(['a', 'b']), 1), /need 10 different replies/);
  });

  it('give the true reply nothing for a tie or for a score that is no number', () => {
    assert.deepEqual(
      [
        [2, 1, 0],
        [1, 2, 0],
        [1, 1, 1],
        [Number.NaN, 0, 0],
      ].map(rankOf),
      [1, 2, 3, 3],
    );
  });
});

describe('exchanges', () => {
  const { save } = workspace();

  it("come from dialogues and rows, with one speaker's messages joined and repeats dropped", async () => {
    const lines = [
      { id: 'shop-1', turns: [user('hi'), user('tea?'), bot('yes'), user('…')] },
      { id: 7, history: [user('hi tea?'), bot('yes')], text: 'hot?', reply: 'very' },
    ];
    const exchanges = await readExchanges([save('talk.jsonl', jsonLines(lines))]);
    assert.deepEqual(
      exchanges.map(({ id, corpus, history, text, reply }) => [id, corpus, history.length, text, reply]),
      [
        ['shop-1#0', 'talk shop', 0, 'hi tea?', 'yes'],
        ['7#1', 'talk', 1, 'yes', 'hot?'],
        ['7#2', 'talk', 2, 'hot?', 'very'],
      ],
    );
  });

  it('name a bad line', async () => {
    await assert.rejects(readExchanges([save('bad.jsonl', '{"turns":"hi"}\n')]), /bad\.jsonl:1: /);
  });
});

describe('a reply pool', () => {
  const pool = new ReplyPool(['钢琴很贵', '咖啡很苦', '天气很好', '跑步很累']);

  it("retrieves by the history's keywords what the turn alone would miss", () => {
    const history = [user('我想学钢琴'), bot('钢琴和咖啡我都爱')];
    assert.deepEqual(pool.keywords(history), ['钢琴', '咖啡']);
    assert.deepEqual(pool.candidates({ history: [], text: '多少钱' }), []);
    assert.deepEqual(pool.candidates({ history, text: '多少钱' }).sort(), ['咖啡很苦', '钢琴很贵']);
  });

  it('offers nothing that has been said', () => {
    assert.ok(!pool.candidates({ history: [bot('钢琴很贵')], text: '钢琴' }).includes('钢琴很贵'));
  });
});

describe("MMI's weights", () => {
  it('are tuned to prefer a telling reply to a bland one, and a long true reply to a short wrong one', () => {
    const terms = (forward, backward, length) => ({ forward, backward, length });
    const held = [
      [terms(-30, -10, 5), terms(-10, -20, 5)],
      [terms(-60, -20, 15), terms(-15, -20, 3)],
      [terms(-10, -21, 5), terms(-30, -20, 5)],
    ];
    const weights = tuneWeights(held);
    assert.deepEqual(
      held.map((replies) => rankOf(replies.map((reply) => weigh(reply, weights)))),
      [1, 1, 1],
    );
  });
});

describe('ranking replies', () => {
  async function rank(scores) {
    const asked = [];
    const model = { score: async ({ text }) => asked.push(text) && scores[text] };
    const restitch = createRestitch({ restorer: scriptedRestorer(), deadlineMs: 60_000 });
    const row = {
      history: [user(PARIS)],
      text: FOLLOW_UP,
      restored: ROME.toLowerCase(),
      candidates: ['a', 'b'],
    };
    const ranks = await rankReplies(model, row, await restitch.restore(row), restitch);
    await restitch.close();
    return { asked, ranks: Object.values(ranks).map(({ rank }) => rank) };
  }

  it('scores each distinct text once, and takes the surer of two rankings, right or wrong', async () => {
    const asked = [FOLLOW_UP, ROME];
    assert.deepEqual(await rank({ [FOLLOW_UP]: [5, 0], [ROME]: [8, 9] }), { asked, ranks: [1, 2, 2, 1] });
    assert.deepEqual(await rank({ [FOLLOW_UP]: [9, 8], [ROME]: [0, 5] }), { asked, ranks: [1, 2, 2, 2] });
  });

  it('sums up how the turns moved', () => {
    const turn = (before, rank, restored = true) => ({
      original: { rank: before },
      restored: { rank, restored },
    });
    const turns = [turn(3, 1), turn(5, 4), turn(2, 2), turn(2, 6), turn(1, 1, false)];
    const { gain, ...shares } = summariseRanks(turns, 'restored');
    assert.deepEqual(shares, {
      turn: 'restored',
      first: 40,
      better: 40,
      same: 20,
      worse: 20,
      notRestored: 20,
    });
    assert.equal(gain.difference, 20);
  });
});
