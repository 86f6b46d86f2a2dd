import assert from 'node:assert/strict';
import { KeyIndex } from '@restitch/lab/experiments/key-index';
import { ReportBuilder } from '@restitch/lab/experiments/report/report-builder';
import * as fc from 'fast-check';
import { simulatedLog } from './simulated-log.ts';

let count = 0;
const inArm = (arm, more = {}) => ({ name: 'trial', share: 0.5, by: 'session', arm, ...more });
const event = (type, time, fields) => ({ v: 1, type, id: `event-${count++}`, time, ...fields });
const turn = (time, ids, experiment, reason = 'restored') =>
  event('decision', time, { ...ids, experiment, reason, applied: false, confidence: 0.9, ms: 1 });
const outcome = (time, ids, value, name = 'rating') => event('outcome', time, { ...ids, name, value });
const [A, B, C] = ['a', 'b', 'c'].map((session) => ({ session }));

function reportOn(lines, options = {}) {
  const builder = new ReportBuilder(options);
  for (const line of lines) builder.add(line);
  return builder.report();
}
const firstOutcome = (lines, options = {}) => reportOn(lines, options).experiments[0].outcomes[0];

describe('ReportBuilder', () => {
  it('weighs each unit once, however many outcomes it has', () => {
    const turns = [
      turn(0, A, inArm('restored')),
      turn(0, B, inArm('restored')),
      turn(0, C, inArm('control')),
    ];
    const ratings = [
      ...Array.from({ length: 99 }, () => outcome(1, A, 5)),
      outcome(1, B, 1),
      outcome(1, C, 2),
    ];
    const { all } = firstOutcome([...turns, ...ratings]);
    assert.deepEqual([all.units, all.lift, all.interval], [{ restored: 2, control: 1 }, 1, null]);
  });

  it('counts only outcomes from the first restoration on as touched, in both arms', () => {
    const session = (ids, arm, late) => [
      turn(0, ids, inArm(arm), 'first-turn'),
      outcome(5, ids, 1),
      turn(10, ids, inArm(arm)),
      outcome(10, ids, late),
      turn(20, ids, inArm(arm)),
    ];
    const untouched = [turn(0, C, inArm('control'), 'unsure'), outcome(5, C, 4)];
    const { touched, all } = firstOutcome([
      ...session(A, 'restored', 5),
      ...session(B, 'control', 3),
      ...untouched,
    ]);
    assert.deepEqual(
      [touched.means, all.means],
      [
        { restored: 5, control: 3 },
        { restored: 3, control: 3 },
      ],
    );
  });

  it('counts a missing yes-or-no outcome as no, unless told otherwise', () => {
    const turns = [
      turn(0, A, inArm('restored')),
      turn(0, B, inArm('restored')),
      turn(0, C, inArm('control')),
    ];
    const lines = [...turns, outcome(1, A, 1, 'click'), outcome(1, C, 0, 'click')];
    assert.equal(firstOutcome(lines).all.lift, 0.5);
    assert.equal(firstOutcome(lines, { recordedOnly: ['click'] }).all.lift, 1);
  });

  it("finds a user through a session's outcome, and the latest session through a user's", () => {
    const visits = (by, second) => [
      turn(0, { ...A, user: 'ann' }, inArm('restored', { by })),
      turn(10, { ...B, user: second }, inArm('control', { by })),
    ];
    const byUser = firstOutcome([outcome(20, A, 5), outcome(20, B, 2), ...visits('user', 'bo')]);
    const ann = { user: 'ann' };
    const bySession = firstOutcome([outcome(15, ann, 2), outcome(5, ann, 5), ...visits('session', 'ann')]);
    assert.deepEqual([byUser.all.lift, bySession.all.lift], [3, 3]);
  });

  it('keeps experiments apart, and leaves out outcomes from before or outside them', () => {
    const [first, second] = [inArm('restored'), inArm('control', { name: 'trial-2' })];
    const { experiments, counts } = reportOn([
      outcome(0, A, 9, 'early'),
      turn(10, A, first),
      outcome(11, { ...A, experiment: second }, 9, 'during-first'),
      turn(20, B, first),
      turn(30, B, second),
      outcome(31, { ...B, experiment: second }, 9, 'during-second'),
      outcome(31, C, 9, 'stranger'),
    ]);
    const names = experiments.map(({ outcomes }) => outcomes.map(({ name }) => name));
    assert.deepEqual([names, counts.unmatchedOutcomes], [[['during-first'], ['during-second']], 2]);
  });

  it('keeps a unit that changed arms in the arm where it entered each set', () => {
    const lines = [turn(10, A, inArm('restored', { share: 0.9 })), turn(0, A, inArm('control'), 'complete')];
    const { sampleRatio, switched } = reportOn(lines).experiments[0];
    assert.deepEqual([sampleRatio.all.observed, sampleRatio.touched.observed, switched], [0, 1, 1]);
  });

  it("checks touched units against all units where a flag system's share is unknown", () => {
    const lines = [...simulatedLog({ seed: 1, sessions: 2000, realShare: 0.2 })];
    const flagged = lines.map((line) => ({ ...line, experiment: { ...line.experiment, share: null } }));
    const { all, touched } = reportOn(flagged).experiments[0].sampleRatio;
    assert.deepEqual(
      [all.expected, touched.expected.toFixed(6), touched.skewed],
      [null, all.observed.toFixed(6), false],
    );
  });

  it('turns the verdict for an outcome that should fall, and tells when outcomes disagree', () => {
    const lines = [...simulatedLog({ seed: 1, sessions: 2000, lift: 0.3 })].flatMap((line) =>
      line.type === 'outcome' ? [line, { ...line, id: `${line.id}+`, name: 'escalated' }] : [line],
    );
    const result = (options) =>
      reportOn(lines, { lowerIsBetter: ['escalated'], ...options }).experiments[0].verdict.result;
    assert.deepEqual([result({}), result({ outcomes: ['escalated'] })], ['mixed', 'worse']);
    assert.throws(() => result({ outcomes: ['escalted'] }), /no outcome named "escalted"/);
  });

  it('refuses outcome names that hold ids', () => {
    const lines = Array.from({ length: 101 }, (_, at) => outcome(0, A, 1, `click-${at}`));
    assert.throws(() => reportOn(lines), /more than 100 outcome names/);
  });

  it('gives latency percentiles within 1%, over periods that add up', () => {
    const lines = Array.from({ length: 1000 }, (_, at) => ({
      ...turn(at * 60_000, A, undefined),
      ms: at + 1,
    }));
    const { ms, periods, periodMs } = reportOn(lines).traffic;
    assert.ok(Math.abs(ms.p50 - 500) <= 5 && Math.abs(ms.p99 - 990) <= 9.9);
    assert.deepEqual([periodMs, periods.reduce((sum, { turns }) => sum + turns, 0)], [900_000, 1000]);
  });

  it('reports the same whatever the order of lines and however many are repeated', () => {
    const lines = [...simulatedLog({ seed: 3, sessions: 150, text: true })];
    const rounded = (events) => {
      const { counts, ...report } = reportOn(events, { rows: 20 });
      return JSON.stringify(report, (_, value) => (typeof value === 'number' ? value.toFixed(8) : value));
    };
    const shuffles = fc.shuffledSubarray(lines, { minLength: lines.length });
    const property = fc.property(fc.subarray(lines), shuffles, (copies, shuffled) => {
      assert.equal(rounded([...copies, ...shuffled]), rounded(lines));
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe('KeyIndex', () => {
  it('numbers keys as a Map would, also when their low bits are equal', () => {
    const key = fc.tuple(fc.nat(40), fc.nat(40)).map(([high, low]) => high * 2 ** 32 + (2 ** 32 - 1 - low));
    const property = fc.property(fc.array(key, { maxLength: 500, size: 'max' }), (keys) => {
      const [index, numbers] = [new KeyIndex(), new Map()];
      for (const key of keys) {
        assert.equal(index.find(key), numbers.get(key));
        if (!numbers.has(key)) numbers.set(key, numbers.size);
        assert.equal(index.add(key), numbers.get(key));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});
