import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Seq2Seq } from '@restitch/lab/papers/seq2seq/seq2seq';
import { trainSeq2Seq } from '@restitch/lab/papers/seq2seq/train-seq2seq';

const python = process.env.RESTITCH_PYTHON;
const LETTERS = [...'abcdef'];
// Each source ends in a word that occurs nowhere else, which only its number or a pointer can repeat.
const pairs = LETTERS.flatMap((first) =>
  LETTERS.map((second) => [
    [first, second, `${first}${second}!`],
    [second, first, `${first}${second}!`],
  ]),
);
const SMALL = { width: 32, vocabulary: LETTERS.length, unknowns: 2, batch: 36, epochs: 120, rate: 0.02 };

(python ? describe : describe.skip)('a trained encoder-decoder', function () {
  this.timeout(600_000);
  const folder = mkdtempSync(join(tmpdir(), 'restitch-'));
  after(() => rmSync(folder, { recursive: true }));

  for (const [name, recipe] of Object.entries({
    'LSTM without attention': { attention: false },
    'pointer-generator': { copy: true },
    Transformer: { network: 'transformer' },
  })) {
    it(`${name}: learns its pairs, and scores a target as its search did`, async () => {
      const out = join(folder, name);
      trainSeq2Seq(
        pairs,
        out,
        { python, script: 'training/paper.py', work: join(out, 'work') },
        { ...SMALL, ...recipe },
      );
      const model = await Seq2Seq.load(out);
      const source = ['a', 'd', 'unseen'];
      const list = await model.search(source);
      assert.deepEqual(list[0].tokens, ['d', 'a', 'unseen']);
      assert.equal(list.length, 5);
      const shared = await model.score(list.map(({ tokens }) => [source, tokens]));
      const apart = await model.score([
        ...list.map(({ tokens }) => [[...source], tokens]),
        [[...'abcdef'], ['a']],
      ]);
      for (const [at, { logProbability }] of list.entries()) {
        assert.ok(Math.abs(shared[at] - logProbability) < 0.5, `${shared[at]} and ${logProbability}`);
        assert.ok(Math.abs(apart[at] - logProbability) < 0.5, `${apart[at]} and ${logProbability}`);
      }
      await model.close();
    });
  }
});
