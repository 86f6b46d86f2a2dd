export type Arm = 'restored' | 'control';

/** Whom a turn or an outcome belongs to. */
export interface Unit {
  session?: string;
  /** The person, across sessions. */
  user?: string;
}

/** A unit's place in an experiment. */
export interface Assignment {
  name: string;
  /** The share of units meant for the restored arm. Null when the app assigns arms and gave none. */
  share: number | null;
  /** Which of the two ids is the assigned unit. */
  by: keyof Unit;
  arm: Arm;
}
