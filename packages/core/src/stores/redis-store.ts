import { checkOption, withMethods } from '../check-option.js';
import { conversationFault } from '../conversation.js';
import type { Entry, Store } from './store.js';
import { checkLimits, DEFAULT_LIMITS, type StoreLimits } from './store-limits.js';

interface Emitter {
  on(event: 'error', listener: () => void): unknown;
  listenerCount(event: 'error'): number;
}

interface NodeRedis extends Emitter {
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

interface IoRedis extends Emitter {
  eval(script: string, keyCount: number, ...values: string[]): Promise<unknown>;
  defineCommand: unknown;
}

/** A client or cluster of the `redis` or the `ioredis` package. */
export type RedisClient = NodeRedis | IoRedis;

export interface RedisStoreOptions extends StoreLimits {
  /** Put before each session id. Give each bot that shares a server its own. Default `restitch:`. */
  prefix?: string;
}

const VERSION = 1;

// A session is a list of JSON values that start with their version and id, so a script finds one by its head.
// ARGV: head, value, idle milliseconds, most entries.
const FIND = `for index, value in ipairs(redis.call('LRANGE', KEYS[1], 0, -1)) do
  if value:sub(1, #ARGV[1]) == ARGV[1] then`;
const APPEND = `${FIND} return {value} end end
redis.call('RPUSH', KEYS[1], ARGV[2])
redis.call('LTRIM', KEYS[1], -ARGV[4], -1)
redis.call('PEXPIRE', KEYS[1], ARGV[3])
return {}`;
const REPLACE = `${FIND}
  redis.call('LSET', KEYS[1], index - 1, ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
end end
return {}`;
const READ = `return redis.call('LRANGE', KEYS[1], 0, -1)`;
const CLEAR = `redis.call('DEL', KEYS[1]) return {}`;

/** Histories in Redis or Valkey, shared by replicas. The client stays yours to connect and to close. */
export function redisStore(
  client: RedisClient,
  {
    prefix = 'restitch:',
    maxMessages = DEFAULT_LIMITS.maxMessages,
    idleMs = DEFAULT_LIMITS.idleMs,
  }: RedisStoreOptions = {},
): Store {
  checkOption('The Redis client', client, withMethods('one of "redis" or "ioredis"', 'eval'));
  checkLimits({ maxMessages, idleMs });
  // With no listener, a lost connection is an uncaught error that ends the process.
  if (client.listenerCount('error') === 0) client.on('error', () => {});

  async function run(script: string, session: string, values: string[] = []): Promise<Entry[]> {
    const key = prefix + session;
    const stored = await ('defineCommand' in client
      ? client.eval(script, 1, key, ...values)
      : client.eval(script, { keys: [key], arguments: values }));
    return (stored as unknown[]).flatMap((value) => decode(String(value)) ?? []);
  }

  function write(script: string, session: string, { id, ...rest }: Entry): Promise<Entry[]> {
    const head = JSON.stringify({ v: VERSION, id }).slice(0, -1);
    const value = JSON.stringify({ v: VERSION, id, ...rest });
    return run(script, session, [head, value, String(idleMs), String(maxMessages)]);
  }

  return {
    read: (session) => run(READ, session),
    append: async (session, entry) => (await write(APPEND, session, entry))[0],
    replace: async (session, entry) => void (await write(REPLACE, session, entry)),
    clear: async (session) => void (await run(CLEAR, session)),
  };
}

/** Undefined for a damaged value, or one that another version wrote during a rolling deploy. */
function decode(value: string): Entry | undefined {
  try {
    const { v, ...entry } = JSON.parse(value);
    return v === VERSION && !conversationFault({ history: [entry], text: '' }) ? entry : undefined;
  } catch {
    return undefined;
  }
}
