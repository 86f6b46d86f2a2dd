import { createHash } from 'node:crypto';
import { checkOption, checkOptions, FRACTION, FUNCTION, oneOf, TEXT } from '../check-option.js';
import { errorName, type Warn } from '../warn.js';
import { within } from '../within.js';
import type { Arm, Assignment, Unit } from './assignment.js';

/** True stands for the restored arm and false for control. Undefined leaves the unit out. */
type Flag = Arm | boolean | undefined;

export interface Experiment {
  /** Part of the hash, so that each experiment splits its units afresh. */
  name: string;
  /** The share of units in the restored arm, from 0 to 1. Default 0.5, or unknown with `arm`. */
  share?: number;
  /** What is assigned. Default `session`. */
  by?: keyof Unit;
  /** Takes the arm from your own flag system, in place of the hash. */
  arm?: (unit: Unit) => Flag | Promise<Flag>;
}

/** Never rejects. Undefined for a unit that is not in the experiment. */
export type Assign = (unit: Unit) => Promise<Assignment | undefined>;

/** Changing the hash would move the units of every running experiment. */
const HASH_VERSION = 1;
const LATE = Symbol('late');

/** A unit's fixed point in [0, 1). The restored arm is all below the share, so raising it moves nobody out. */
export function bucket(experiment: string, unit: string): number {
  const digest = createHash('sha256')
    .update(JSON.stringify([HASH_VERSION, experiment, unit]))
    .digest();
  return digest.readUInt32BE() / 2 ** 32;
}

export function assigner(experiment: Experiment, limitMs: number, warn: Warn): Assign {
  const { name, arm: flag, share = flag ? null : 0.5, by = 'session' } = experiment;
  checkOption('experiment.name', name, TEXT);
  checkOptions(experiment, { share: FRACTION, by: oneOf('session', 'user'), arm: FUNCTION }, 'experiment.');

  function leftOut(cause: string): undefined {
    warn(`Experiment "${name}" left a unit out, with its original text: ${cause}.`);
  }

  return async ({ session, user }: Unit): Promise<Assignment | undefined> => {
    const key = by === 'session' ? session : user;
    if (!key) return leftOut(`it has no ${by} key`);
    try {
      const arm = flag
        ? await within(limitMs, Promise.resolve(flag({ session, user })), LATE)
        : bucket(name, String(key)) < (share ?? 0);
      if (arm === true || arm === 'restored') return { name, share, by, arm: 'restored' };
      if (arm === false || arm === 'control') return { name, share, by, arm: 'control' };
      if (arm === undefined) return undefined;
      return leftOut(`"arm" ${arm === LATE ? 'was too slow' : 'gave neither "restored" nor "control"'}`);
    } catch (error) {
      return leftOut(`"arm" threw ${errorName(error)}`);
    }
  };
}
