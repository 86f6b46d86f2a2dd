import assert from 'node:assert/strict';
import { confidenceOf } from '@restitch/core/model';
import { isRight } from '@restitch/lab/scores/is-right';
import { score } from '@restitch/lab/scores/score';
import { thresholdCurve } from '@restitch/lab/scores/threshold-curve';
import { chooseThreshold, fitCalibration } from '@restitch/lab/train/calibrate';
import { isValidation } from '@restitch/lab/train/split';
import { MersenneTwister19937, Random } from 'random-js';

const row = (text, restored) => ({ id: '1', history: [], text, restored });
const near = (actual, expected, slack = 0.01) =>
  assert.ok(Math.abs(actual - expected) < slack, `${actual} is not ${expected}`);

describe('scores', () => {
  it('ignores case, accents and punctuation in EM', () => {
    assert.equal(score([row('x', 'Où est Zoë?'), row('x', '上海好吗')], ['ou est zoe', '上海好']).em, 50);
  });

  it('counts false rewrites among complete turns only', () => {
    const rows = [row('hi', 'hi'), row('ok', 'ok'), row('why', 'why so')];
    assert.equal(score(rows, ['hi there', 'OK!', 'why not']).falseRewrites, 50);
    assert.equal(score(rows.slice(2), ['why']).falseRewrites, null);
  });

  it('scores only the n-grams that the turn lacked, a false rewrite among them', () => {
    const [unigrams, bigrams] = score(
      [row('is it big', 'is new york big'), row('hi', 'hi')],
      ['is york big', 'hi there'],
    ).restoration;
    assert.deepEqual(unigrams, { p: 50, r: 50, f: 50 });
    near(bigrams.f, 100 / 3);
  });

  it('computes BLEU with its brevity penalty, and ROUGE', () => {
    const scores = score([row('x', 'a b c d e f')], ['a b c d x']);
    near(scores.bleu, 100 * Math.exp(1 - 6 / 5) * ((4 / 5) * (3 / 4) * (2 / 3) * (1 / 2)) ** 0.25);
    near(scores.rouge1, 800 / 11);
    near(scores.rouge2, 600 / 9);
    near(score([row('x', 'a b c d')], ['d a b c']).rougeL, 75);
  });

  it('traces precision and coverage from restored and held-back rewrites alike', () => {
    const rows = [row('why', 'why Rome'), row('when', 'when Rome'), row('ok', 'ok'), row('hi', 'hi')];
    const curve = thresholdCurve(rows, [
      { reason: 'restored', restored: 'why Rome', confidence: 0.9 },
      { reason: 'lost-literal', candidate: { text: 'when Rome' }, confidence: 0.9 },
      { reason: 'unsure', candidate: { text: 'ok Rome' }, confidence: 0.35 },
      { reason: 'complete', confidence: 1 },
    ]);
    assert.deepEqual(curve[1], { threshold: 0.3, coverage: 50, precision: 50, falseRewrites: 50 });
    assert.deepEqual(curve[2], { threshold: 0.4, coverage: 50, precision: 100, falseRewrites: 0 });
  });

  it('counts a rewrite as right in other words, but not with another referent', () => {
    const wanted = row('what is its size', 'what is the size of Rome');
    assert.ok(isRight(wanted, "what is Rome's size", ['the', 'of', "'s"]));
    assert.ok(!isRight(wanted, 'what is the size of Oslo', ['the', 'of']));
    assert.ok(!isRight(row('thanks', 'thanks'), 'thanks the', ['the']));
  });
});

describe('calibration', () => {
  it('recovers the chance of being right from an overconfident model', () => {
    const random = new Random(MersenneTwister19937.seed(1));
    const attempts = Array.from({ length: 3000 }, () => {
      const features = [1, random.real(-4, 6), random.real(-8, 0)];
      return { features, right: random.bool(confidenceOf(features, [-1, 0.5, 0])) };
    });
    near(confidenceOf([1, 2, -3], fitCalibration(attempts)), 0.5, 0.04);
  });

  it('raises the threshold until few complete turns are rewritten', () => {
    const attempts = [4, 3, 3, 2, 0.5].map((odds) => ({ features: [1, odds, 0], right: false }));
    assert.equal(chooseThreshold(attempts, [0, 1, 0], 1000), 0.75);
    assert.equal(chooseThreshold(attempts, [0, 1, 0], 100), 0.89);
    assert.equal(chooseThreshold(attempts, [0, 1, 0], 10), 0.75);
  });

  it('holds out whole dialogues', () => {
    const held = (turn) =>
      Array.from({ length: 1000 }, (_, at) => isValidation({ id: `${at}#${turn}` }, 0.1));
    assert.deepEqual(held(1), held(2));
    near(held(1).filter(Boolean).length, 100, 30);
  });
});
