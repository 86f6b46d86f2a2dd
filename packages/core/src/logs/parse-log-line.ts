import { conversationFault } from '../conversation.js';
import { LOG_VERSION, type LogLine } from './log-line.js';

type Fields = Record<string, unknown>;
type Check = [field: string, expected: string, holds: (value: unknown) => boolean];

const text = (field: string): Check => [field, 'a string', (value) => typeof value === 'string'];
const number = (field: string): Check => [field, 'a number', Number.isFinite];
const optional = ([field, expected, holds]: Check): Check => [
  field,
  expected,
  (value) => value === undefined || holds(value),
];

function isAssignment(value: unknown): boolean {
  const { name, share, by, arm } = (value ?? {}) as Fields;
  return (
    typeof name === 'string' &&
    (share === null || (typeof share === 'number' && share >= 0 && share <= 1)) &&
    (by === 'session' || by === 'user') &&
    (arm === 'restored' || arm === 'control')
  );
}

const EVENT = [text('id'), number('time')];
const UNIT = [
  text('session'),
  text('user'),
  ['experiment', '{ name, share, by, arm }', isAssignment] as Check,
];
const TEXTS: Check[] = [
  text('original'),
  text('restored'),
  ['history', 'an array of { role, text }', (history) => !conversationFault({ history, text: '' })],
];
const APPLIED: Check = ['applied', 'true or false', (value) => typeof value === 'boolean'];
const KEPT: Check = [
  'kept',
  '"original" or "restored"',
  (value) => value === 'original' || value === 'restored',
];
const CHECKS = new Map<unknown, Check[]>([
  [
    'decision',
    [
      ...EVENT,
      text('reason'),
      APPLIED,
      number('confidence'),
      number('ms'),
      ...[...UNIT, ...TEXTS].map(optional),
    ],
  ],
  ['outcome', [...EVENT, text('name'), number('value'), ...UNIT.map(optional)]],
  ['choice', [...EVENT, text('decision'), KEPT, ...UNIT.map(optional)]],
  ['dropped', [...EVENT, number('count')]],
]);

/**
 * Checks one parsed line of a log file, or of a logger's output, where ours stand under `restitch`.
 * Returns undefined for another program's line. Throws for one of ours that is damaged or of a newer version.
 */
export function parseLogLine(value: unknown): LogLine | undefined {
  const line = ((value as Fields | null)?.restitch ?? value) as Fields | null;
  const checks = CHECKS.get(line?.type);
  if (!checks || line?.v === undefined) return undefined;
  if (line.v !== LOG_VERSION) {
    throw new Error(`the log line has version ${line.v}, and this Restitch reads version ${LOG_VERSION}`);
  }
  for (const [field, expected, holds] of checks) {
    if (!holds(line[field])) throw new Error(`"${field}" must be ${expected} in ${line.type} lines`);
  }
  return line as unknown as LogLine;
}
