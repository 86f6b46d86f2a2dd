import { checkOption, type Rule } from '../check-option.js';

export interface StoreLimits {
  /** Messages kept for a session; the oldest go first. Default 20. */
  maxMessages?: number;
  /** A session with no new message for this long is forgotten. Default 30 minutes. */
  idleMs?: number;
}

export const DEFAULT_LIMITS: Required<StoreLimits> = { maxMessages: 20, idleMs: 30 * 60_000 };

const COUNT: Rule = ['a whole number above 0', (value) => Number.isSafeInteger(value) && Number(value) > 0];

export function checkLimits(limits: Record<string, number>): void {
  for (const [name, value] of Object.entries(limits)) {
    checkOption(name, value, COUNT);
  }
}
