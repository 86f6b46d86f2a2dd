import type { Assignment, Unit } from './assignment.js';

/** Something that happened to a session or a user, such as `resolved`, `rating` or `click`. */
export interface Outcome extends Unit {
  type: 'outcome';
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  name: string;
  /** True is recorded as 1 and false as 0. */
  value: number;
  /** The id of the decision that it is about, if the app named one. */
  decision?: string;
  /** The arm as the recording process sees it. Absent where that process knows no experiment. */
  experiment?: Assignment;
}
