import type { Arm } from '@restitch/core';
import { criticalZ } from './critical-z.js';

export interface LiftEstimate {
  /** The units that were compared in each arm. */
  units: Record<Arm, number>;
  /** Null until both arms have a unit. */
  means: Record<Arm, number> | null;
  /** The restored arm's mean less the control arm's. */
  lift: number | null;
  /** Null while an arm is too small for the normal approximation, or all values are equal. */
  interval: [low: number, high: number] | null;
}

export const LEAST_UNITS_PER_ARM = 30;

/** Welford's running mean and sum of squared deviations. */
class Moments {
  count = 0;
  mean = 0;
  squares = 0;

  add(value: number): void {
    const step = value - this.mean;
    this.mean += step / ++this.count;
    this.squares += step * (value - this.mean);
  }

  get variance(): number {
    return this.squares / Math.max(1, this.count - 1);
  }
}

/**
 * The difference between the arms' means, from one value for each unit. Units are compared only with those
 * that entered under the same share: otherwise raising the share in a good week would look like a lift.
 */
export class Lift {
  readonly #strata = new Map<number | null, Record<Arm | 'both', Moments>>();

  add(share: number | null, arm: Arm, value: number): void {
    const stratum = this.#strata.getOrInsertComputed(share, () => ({
      restored: new Moments(),
      control: new Moments(),
      both: new Moments(),
    }));
    stratum[arm].add(value);
    stratum.both.add(value);
  }

  estimate(alpha: number): LiftEstimate {
    const units = { restored: 0, control: 0 };
    const sums = { restored: 0, control: 0, weight: 0, variance: 0 };
    for (const { restored, control, both } of this.#strata.values()) {
      const weight = (restored.count * control.count) / both.count;
      if (weight === 0) continue;
      units.restored += restored.count;
      units.control += control.count;
      sums.weight += weight;
      sums.restored += weight * restored.mean;
      sums.control += weight * control.mean;
      // A small arm that has not yet seen a rare outcome has no variance of its own, so the pooled one is a floor.
      const separate = restored.variance / restored.count + control.variance / control.count;
      sums.variance += weight ** 2 * Math.max(separate, both.variance / weight);
    }
    if (sums.weight === 0) return { units, means: null, lift: null, interval: null };

    const means = { restored: sums.restored / sums.weight, control: sums.control / sums.weight };
    const lift = means.restored - means.control;
    // Four times the weight is the size of an even split with the same precision.
    const margin = (criticalZ(4 * sums.weight, alpha) * Math.sqrt(sums.variance)) / sums.weight;
    const usable = margin > 0 && Math.min(units.restored, units.control) >= LEAST_UNITS_PER_ARM;
    return { units, means, lift, interval: usable ? [lift - margin, lift + margin] : null };
  }
}
