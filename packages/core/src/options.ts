import { inspect } from 'node:util';
import type { ModelOptions } from './engine/model-restorer.js';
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
  /** Hears once of each kind of trouble. Default: `process.emitWarning`. */
  onWarning?: (message: string) => void;
}

/** Rejects an option by name unless it is `valid`. */
export function checkOption(name: string, value: unknown, valid: boolean, expected: string): void {
  if (valid) return;
  const Fault = typeof value === 'number' ? RangeError : TypeError;
  throw new Fault(`${name} must be ${expected}, not ${inspect(value, { depth: -1 })}`);
}

type Rule = [expected: string, holds: (value: unknown) => boolean];

const FUNCTION: Rule = ['a function', (value) => typeof value === 'function'];
const BOOLEAN: Rule = ['true or false', (value) => typeof value === 'boolean'];
const has = (value: unknown, ...methods: string[]): boolean =>
  methods.every((method) => typeof (value as Record<string, unknown> | null)?.[method] === 'function');

const RULES: { [Name in keyof RestitchOptions]: Rule } = {
  threshold: ['a number from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1],
  deadlineMs: ['a number of milliseconds above 0', (value) => typeof value === 'number' && value > 0],
  restorer: ['an object with a restore method', (value) => has(value, 'restore')],
  store: ['a store, such as redisStore(client)', (value) => has(value, 'read', 'append', 'replace', 'clear')],
  log: [
    'a path or a log, such as loggerLog(logger)',
    (value) => [value].flat().every((log) => typeof log === 'string' || has(log, 'write')),
  ],
  experiment: ['an object such as { name, share }', (value) => typeof value === 'object' && value !== null],
  redact: FUNCTION,
  onWarning: FUNCTION,
  shadow: BOOLEAN,
  enabled: BOOLEAN,
};

export function checkOptions(options: RestitchOptions): void {
  for (const [name, [expected, holds]] of Object.entries(RULES)) {
    const value = options[name as keyof RestitchOptions];
    checkOption(name, value, value === undefined || holds(value), expected);
  }
}
