import type { Arm, Assignment } from '@restitch/core';
import { criticalZ } from './critical-z.js';

export interface SampleRatio {
  units: Record<Arm, number>;
  /** The share of units in the restored arm. Null without units. */
  observed: number | null;
  /** The share that belongs there. Null where the logs don't say. */
  expected: number | null;
  /** Whether the two are further apart than chance explains. */
  skewed: boolean;
}

/** The chance of ever raising a false alarm, however often the check is made. */
const ALPHA = 0.001;

/** Checks the arms' sizes against the share that each unit entered under, or `fallback` where it has none. */
export function sampleRatio(
  entries: Iterable<Pick<Assignment, 'arm' | 'share'>>,
  fallback: number | null = null,
): SampleRatio {
  const units = { restored: 0, control: 0 };
  const sums = { checked: 0, expected: 0, excess: 0, variance: 0 };
  for (const entry of entries) {
    units[entry.arm]++;
    const share = entry.share ?? fallback;
    if (share === null) continue;
    sums.checked++;
    sums.expected += share;
    sums.excess += Number(entry.arm === 'restored') - share;
    sums.variance += share * (1 - share);
  }
  const total = units.restored + units.control;
  const allowed = sums.variance > 0 ? criticalZ(4 * sums.variance, ALPHA) * Math.sqrt(sums.variance) : 0;
  return {
    units,
    observed: total ? units.restored / total : null,
    expected: sums.checked ? sums.expected / sums.checked : null,
    skewed: Math.abs(sums.excess) > allowed,
  };
}
