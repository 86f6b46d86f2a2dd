import { LRUCache } from 'lru-cache';
import type { Entry, Store } from './store.js';
import { checkLimits, DEFAULT_LIMITS, type StoreLimits } from './store-limits.js';

export interface MemoryStoreOptions extends StoreLimits {
  /** The least recently used session goes first. Default 50,000. */
  maxSessions?: number;
  /** The memory for all histories, as estimated from their text. Default 64 MiB. */
  maxBytes?: number;
}

/** Histories in this process's memory, bounded by count, bytes and idle time. */
export function memoryStore({
  maxMessages = DEFAULT_LIMITS.maxMessages,
  idleMs = DEFAULT_LIMITS.idleMs,
  maxSessions = 50_000,
  maxBytes = 64 * 2 ** 20,
}: MemoryStoreOptions = {}): Store {
  checkLimits({ maxMessages, idleMs, maxSessions, maxBytes });
  const sessions = new LRUCache<string, readonly Entry[]>({
    max: maxSessions,
    maxSize: maxBytes,
    ttl: idleMs,
  });
  const read = (session: string): readonly Entry[] => sessions.get(session) ?? [];

  function write(session: string, entries: Entry[]): void {
    let size = entries.reduce((sum, entry) => sum + bytes(entry), 2 * session.length);
    // lru-cache answers a value above maxSize by dropping the whole key.
    while (entries.length > maxMessages || (size > maxBytes && entries.length > 0)) {
      size -= bytes(entries.shift() as Entry);
    }
    if (entries.length > 0) sessions.set(session, entries, { size });
    else sessions.delete(session);
  }

  return {
    read,
    append(session: string, entry: Entry): Entry | undefined {
      const entries = read(session);
      const earlier = entries.find(({ id }) => id === entry.id);
      if (!earlier) write(session, [...entries, entry]);
      return earlier;
    },
    replace(session: string, entry: Entry): void {
      const entries = read(session);
      const index = entries.findIndex(({ id }) => id === entry.id);
      if (index >= 0) write(session, entries.with(index, entry));
    },
    clear(session: string): void {
      sessions.delete(session);
    },
  };
}

/** Two bytes a character, and about what V8 spends on the objects around them. */
function bytes({ id, text, restored = '', decision }: Entry): number {
  const parts = (decision?.pieces.length ?? 0) + (decision?.picked?.length ?? 0);
  const texts = 2 * (id.length + text.length + restored.length);
  return decision ? 800 + 120 * parts + 3 * texts : 200 + texts;
}
