import { BOOLEAN, FRACTION, FUNCTION, type Rule, withMethods } from './check-option.js';
import { MODEL_RULES, type ModelOptions } from './engine/model-restorer.js';
import type { Experiment } from './experiments/experiment.js';
import type { Log } from './logs/log.js';
import type { Restorer } from './restorer.js';
import type { Store } from './stores/store.js';

export interface RestitchOptions extends ModelOptions {
  /** The least confidence to act on, from 0 to 1. Default: the model's own. 0 takes its best guess. */
  threshold?: number;
  /** Default: the bundled models. */
  restorer?: Restorer;
  /** Default: `memoryStore()`, which replicas don't share. */
  store?: Store;
  /** Cleans text before it is stored or logged. Sign-in codes and card numbers are already gone. */
  redact?: (text: string) => string;
  /** Where decisions and outcomes go. A string is the path of a JSON Lines file. Default: nowhere. */
  log?: string | Log | (string | Log)[];
  experiment?: Experiment;
  /** Log what would be restored, and change nothing. Default false. */
  shadow?: boolean;
  /** The first position of the off switch. Default true. */
  enabled?: boolean;
}

const [, isLog] = withMethods('a log', 'write');

export const OPTION_RULES: Record<string, Rule> = {
  ...MODEL_RULES,
  threshold: FRACTION,
  restorer: withMethods('an object with a restore method', 'restore'),
  store: withMethods('a store, such as redisStore(client)', 'read', 'append', 'replace', 'clear'),
  log: [
    'a path or a log, such as loggerLog(logger)',
    (value) => [value].flat().every((log) => typeof log === 'string' || isLog(log)),
  ],
  experiment: ['an object such as { name, share }', (value) => typeof value === 'object' && value !== null],
  redact: FUNCTION,
  shadow: BOOLEAN,
  enabled: BOOLEAN,
};
