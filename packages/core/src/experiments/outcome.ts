import { randomUUID } from 'node:crypto';
import { checkOption, type Rule, TEXT } from '../check-option.js';
import type { Decision } from '../decision.js';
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

const UNIT: Rule = [
  'about { session }, { user } or a decision with one',
  (about) => Boolean(Object(about).session || Object(about).user),
];
const VALUE: Rule = [
  'a number or a boolean',
  (value) => typeof value === 'boolean' || Number.isFinite(value),
];

export function createOutcome(about: Unit | Decision, name: string, value: number | boolean): Outcome {
  checkOption('An outcome', about, UNIT);
  checkOption("An outcome's name", name, TEXT);
  checkOption("An outcome's value", value, VALUE);
  const { session, user } = about;
  return {
    type: 'outcome',
    id: randomUUID(),
    time: Date.now(),
    name,
    value: Number(value),
    ...(session && { session }),
    ...(user && { user }),
    ...('type' in about && about.type === 'decision' && { decision: about.id }),
  };
}
