import type { Assignment } from '@restitch/core';
import { Column } from '../column.js';
import { KeyIndex } from '../key-index.js';
import { Lift, type LiftEstimate } from '../statistics/lift.js';
import type { OutcomeSeries } from './outcome-series.js';

export interface Comparison extends LiftEstimate {
  /** The estimate over the units that had entered by each time. */
  trail: ({ time: number } & Pick<LiftEstimate, 'lift' | 'interval'>)[];
}

export interface CompareOptions {
  alpha: number;
  /** Whether a unit without the outcome counts as 0, or is left out. */
  missingIsZero: boolean;
  /** Whether only outcomes from a unit's entry onwards count. */
  laterOnly: boolean;
}

type Entry = Pick<Assignment, 'arm' | 'share'>;

const TRAIL_POINTS = 40;

/** A set of units, each with the time, arm and share of its earliest entry, in whatever order entries are read. */
export class Cohort {
  readonly #index = new KeyIndex();
  readonly #times = new Column();
  /** 1 for the restored arm. */
  readonly #arms = new Column();
  /** NaN for an unknown share. */
  readonly #shares = new Column();
  readonly #switched = new Set<number>();

  enter(key: number, time: number, { arm, share }: Entry): void {
    const unit = this.#index.add(key);
    if (unit < this.#times.length) {
      if (this.#entry(unit).arm !== arm) this.#switched.add(unit);
      if (time >= this.#times.get(unit)) return;
    }
    this.#times.set(unit, time);
    this.#arms.set(unit, Number(arm === 'restored'));
    this.#shares.set(unit, share ?? Number.NaN);
  }

  /** Infinity for a unit that never entered. */
  entered(key: number): number {
    const unit = this.#index.find(key);
    return unit === undefined ? Infinity : this.#times.get(unit);
  }

  /** How many units were seen in both arms. */
  get switched(): number {
    return this.#switched.size;
  }

  *entries(): Generator<Entry> {
    for (let unit = 0; unit < this.#index.size; unit++) yield this.#entry(unit);
  }

  /** Compares the arms on each unit's mean. `owners` has the key of each outcome's unit, or 0. */
  compare({ times, values }: OutcomeSeries, owners: Float64Array, options: CompareOptions): Comparison {
    const { size } = this.#index;
    const [sums, counts] = [new Float64Array(size), new Uint32Array(size)];
    owners.forEach((key, at): void => {
      const unit = this.#index.find(key);
      // A tie counts: the control arm answers at once, so its outcomes can share the turn's millisecond.
      if (unit === undefined || (options.laterOnly && times.get(at) < this.#times.get(unit))) return;
      sums[unit] = (sums[unit] as number) + values.get(at);
      counts[unit] = (counts[unit] as number) + 1;
    });

    const lift = new Lift();
    const trail: Comparison['trail'] = [];
    const stride = Math.ceil(size / TRAIL_POINTS);
    this.#times.order().forEach((unit, rank): void => {
      const { arm, share } = this.#entry(unit);
      const count = counts[unit] as number;
      if (count > 0 || options.missingIsZero) lift.add(share, arm, (sums[unit] as number) / (count || 1));
      if ((size - 1 - rank) % stride > 0) return;
      const soFar = lift.estimate(options.alpha);
      trail.push({ time: this.#times.get(unit), lift: soFar.lift, interval: soFar.interval });
    });
    return { ...lift.estimate(options.alpha), trail };
  }

  #entry(unit: number): Entry {
    const share = this.#shares.get(unit);
    return { arm: this.#arms.get(unit) ? 'restored' : 'control', share: Number.isNaN(share) ? null : share };
  }
}
