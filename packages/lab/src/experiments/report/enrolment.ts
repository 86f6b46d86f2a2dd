import type { Assignment, DecisionLine } from '@restitch/core';
import { Column } from '../column.js';
import { fingerprint } from '../fingerprint.js';
import { Cohort } from './cohort.js';
import type { OutcomeSeries } from './outcome-series.js';

/** Who took part in one experiment. */
export class Enrolment {
  readonly name: string;
  /** The name's fingerprint. */
  readonly key: number;
  readonly by: Assignment['by'];
  /** Units from their first turn. */
  readonly all = new Cohort();
  /** Units from their first restoration, real or would-be. Until then the arms are treated alike. */
  readonly touched = new Cohort();
  /** Restorations that shadow mode kept from the restored arm. */
  shadowed = 0;
  readonly #other: Assignment['by'];
  /** The turns that carry both keys, by which an outcome with only the other key finds its unit. */
  readonly #links = { times: new Column(), units: new Column(), others: new Column() };

  constructor({ name, by }: Assignment) {
    this.name = name;
    this.key = fingerprint(name);
    this.by = by;
    this.#other = by === 'session' ? 'user' : 'session';
  }

  add(line: DecisionLine, assignment: Assignment): void {
    const [id, other] = [line[this.by], line[this.#other]];
    if (!id) return;
    const unit = fingerprint(id);
    this.all.enter(unit, line.time, assignment);
    if (line.reason === 'restored') this.touched.enter(unit, line.time, assignment);
    if (line.withheld === 'shadow' && assignment.arm === 'restored') this.shadowed++;
    if (!other) return;
    this.#links.times.push(line.time);
    this.#links.units.push(unit);
    this.#links.others.push(fingerprint(other));
  }

  /** For each outcome, the key of its unit in this experiment, or 0. */
  owners(series: OutcomeSeries): Float64Array {
    const { times, keys } = series;
    const owners = new Float64Array(times.length).map((_, at) => keys[this.by].get(at));
    this.#link(series, owners);
    return owners.map((unit, at) => {
      // One that names the experiment was recorded during it, whatever its machine's clock says.
      const time = keys.experiment.get(at) === this.key ? Number.MAX_VALUE : times.get(at);
      return this.all.entered(unit) <= time ? unit : 0;
    });
  }

  /** Gives each outcome without a unit that of the latest turn before it with the same other key. */
  #link(series: OutcomeSeries, owners: Float64Array): void {
    const keys = series.keys[this.#other];
    const orphans = series.times.order((at) => !owners[at]);
    if (orphans.length === 0) return;
    const latest = new Map<number, number>();
    for (const at of orphans) latest.set(keys.get(at), 0);
    const { times, units, others } = this.#links;
    const turns = times.order((at) => latest.has(others.get(at))).values();
    let turn = turns.next().value;
    for (const at of orphans) {
      for (; turn !== undefined && times.get(turn) <= series.times.get(at); turn = turns.next().value) {
        latest.set(others.get(turn), units.get(turn));
      }
      owners[at] = latest.get(keys.get(at)) ?? 0;
    }
  }
}
