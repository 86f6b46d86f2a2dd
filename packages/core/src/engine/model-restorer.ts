import type { Restorer } from '../restorer.js';
export const DEFAULT_DEADLINE_MS = 250;
export interface ModelOptions {
  /** Model folders. Default: the bundled English and Chinese models. */
  models?: string[];
  language?: string;
  deadlineMs?: number;
  processes?: number;
  maxQueue?: number;
}
export function modelRestorer(_options: ModelOptions = {}): Restorer {
  return { restore: async () => ({ declined: 'unavailable' }) };
}
