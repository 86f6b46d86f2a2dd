import assert from 'node:assert/strict';
import { ReportBuilder } from '@restitch/lab/experiments/report/report-builder';
import { criticalZ } from '@restitch/lab/experiments/statistics/critical-z';
import { Lift } from '@restitch/lab/experiments/statistics/lift';
import { MersenneTwister19937, Random } from 'random-js';
import { type Simulation, simulatedLog } from './simulated-log.ts';

function reportOn(...simulations: Simulation[]) {
  const builder = new ReportBuilder();
  for (const simulation of simulations) for (const line of simulatedLog(simulation)) builder.add(line);
  return builder.report().experiments[0];
}

/** Of 1,000 A/A runs that are looked at after every unit, how many ever show a winner. */
function falseWinners(share: number, draw: (random: Random) => number, widen = (_units: number) => 1) {
  const random = new Random(MersenneTwister19937.seed(7));
  let winners = 0;
  for (let run = 0; run < 1000; run++) {
    const lift = new Lift();
    for (let units = 1; units <= 3000; units++) {
      lift.add(share, random.real(0, 1) < share ? 'restored' : 'control', draw(random));
      const estimate = lift.estimate(0.05);
      if (
        !estimate.interval ||
        Math.abs(estimate.lift) <= (estimate.interval[1] - estimate.lift) * widen(units)
      )
        continue;
      winners++;
      break;
    }
  }
  return winners;
}

describe('seeded simulations', function () {
  this.timeout(300_000);
  const coin = (random: Random) => random.integer(0, 1);

  it("uses the paper's boundary", () => {
    const [units, alpha] = [500, 0.05];
    const rho2 = (-2 * Math.log(alpha) + Math.log(-2 * Math.log(alpha) + 1)) / 2000;
    const mixed = units * rho2 + 1;
    const margin = Math.sqrt(((2 * mixed) / (units ** 2 * rho2)) * Math.log(Math.sqrt(mixed) / alpha));
    assert.ok(Math.abs(criticalZ(units, alpha) / Math.sqrt(units) - margin) < 1e-12);
  });

  for (const [name, share, draw] of [
    ['an even split', 0.5, coin],
    ['a rare outcome and a small arm', 0.05, (random) => Number(random.integer(1, 100) === 1)],
    ['long-tailed values', 0.2, (random) => random.real(0.001, 1) ** -0.6],
  ] as const) {
    it(`sees a winner in at most 5% of 1,000 A/A runs, peeking after every unit, with ${name}`, () => {
      const winners = falseWinners(share, draw);
      assert.ok(winners <= 50, `${winners} winners`);
    });
  }

  it('would see far more with an ordinary 95% interval', () => {
    assert.ok(falseWinners(0.5, coin, (units) => 1.96 / criticalZ(units, 0.05)) > 200);
  });

  it('gives a verdict or a false alarm in at most 5% of 200 A/A logs, reported on as they grow', () => {
    let declared = 0;
    for (let seed = 0; seed < 200; seed++) {
      const builder = new ReportBuilder();
      let lines = 0;
      for (const line of simulatedLog({ seed, sessions: 800 })) {
        builder.add(line);
        if (++lines % 200 > 0 || builder.report().experiments[0].verdict.result === 'not-enough-data')
          continue;
        declared++;
        break;
      }
    }
    assert.ok(declared <= 10, `${declared} verdicts`);
  });

  it('finds a planted 5-point lift, and covers it and its dilution over all sessions', () => {
    for (let seed = 0; seed < 10; seed++) {
      const { verdict, outcomes } = reportOn({ seed, sessions: 30_000, lift: 0.05 });
      const covers = ([low, high], truth) => low < truth && truth < high;
      assert.equal(verdict.result, 'better');
      assert.ok(covers(outcomes[0].touched.interval, 0.05) && covers(outcomes[0].all.interval, 0.025));
    }
  });

  it('finds a planted harm', () => {
    assert.equal(reportOn({ seed: 1, sessions: 30_000, lift: -0.05 }).verdict.result, 'worse');
  });

  it('says when a difference that matters is ruled out', () => {
    assert.equal(reportOn({ seed: 1, sessions: 60_000, rate: 0.95 }).verdict.result, 'no-difference');
  });

  it('flags a skewed split, in place of a verdict', () => {
    const { verdict, sampleRatio } = reportOn({ seed: 1, sessions: 20_000, realShare: 0.47, lift: 0.2 });
    assert.deepEqual([verdict.result, sampleRatio.all.skewed], ['skewed', true]);
    assert.match(verdict.detail, /^4[67]\.\d% of all sessions are in the restored arm, where 50\.0% belong/);
  });

  it('flags touched sessions that are skewed while all sessions are not', () => {
    const { sampleRatio } = reportOn(
      { seed: 1, sessions: 3000, touched: 1, realShare: 0.6 },
      { seed: 2, sessions: 3000, touched: 0, realShare: 0.4 },
    );
    assert.deepEqual([sampleRatio.all.skewed, sampleRatio.touched.skewed], [false, true]);
  });

  it('sees neither a lift nor a skew when the share is raised in a good week', () => {
    const { verdict } = reportOn(
      { seed: 1, sessions: 8000, share: 0.1, rate: 0.3 },
      { seed: 2, sessions: 8000, share: 0.8, rate: 0.7, start: Date.UTC(2026, 2, 9) },
    );
    assert.equal(verdict.result, 'not-enough-data');
  });
});
