import { setTimeout as sleep } from 'node:timers/promises';
import { errorName, type Warn } from '../warn.js';
import { within } from '../within.js';
import type { Entry, Store } from './store.js';

type Write = () => unknown;

const FAILED = Symbol('failed');
const PROBE_KEY = 'restitch-probe';
const PROBE_INTERVAL_MS = 500;
const MAX_MISSED_WRITES = 10_000;

/**
 * A store that neither throws nor hangs. After a failure it is left alone, so turns don't wait for it, until a
 * probe gets an answer. The writes that it missed are then made up: a history with a gap misleads the restorer.
 */
export class GuardedStore {
  readonly #store: Store;
  readonly #limitMs: number;
  readonly #warn: Warn;
  readonly #missed = new Map<string, Write[]>();
  #missedCount = 0;
  #down = false;
  #closed = false;

  constructor(store: Store, limitMs: number, warn: Warn) {
    this.#store = store;
    this.#limitMs = limitMs;
    this.#warn = warn;
  }

  /** Undefined while the store is unavailable. */
  async read(session: string): Promise<readonly Entry[] | undefined> {
    const entries = this.#down ? FAILED : await this.#attempt(() => this.#store.read(session));
    return Array.isArray(entries) ? entries : undefined;
  }

  append(session: string, entry: Entry): Promise<Entry | undefined> {
    return this.#write(session, () => this.#store.append(session, entry));
  }

  replace(session: string, entry: Entry): Promise<void> {
    return this.#write(session, () => this.#store.replace(session, entry));
  }

  clear(session: string): Promise<void> {
    return this.#write(session, () => this.#store.clear(session));
  }

  close(): void {
    this.#closed = true;
  }

  async #write<T>(session: string, write: () => T | Promise<T>): Promise<T | undefined> {
    const result = this.#down ? FAILED : await this.#attempt(write);
    if (result !== FAILED) return result;
    if (this.#missedCount < MAX_MISSED_WRITES) {
      this.#missedCount++;
      this.#missed.getOrInsert(session, []).push(write);
    } else {
      this.#warn(
        `The store has missed over ${MAX_MISSED_WRITES} writes. Later ones are lost until it is back.`,
      );
    }
    return undefined;
  }

  async #attempt<T>(call: () => T | Promise<T>): Promise<T | typeof FAILED> {
    let cause = `no answer in ${this.#limitMs} ms`;
    try {
      const pending = call();
      if (!('then' in Object(pending))) return pending as T;
      const result = await within(this.#limitMs, Promise.resolve(pending), FAILED);
      if (result !== FAILED) return result;
    } catch (error) {
      cause = errorName(error);
    }
    if (!this.#down) {
      this.#warn(`The store is unavailable (${cause}). Turns go through as typed until it is back.`);
      this.#down = true;
      void this.#recover();
    }
    return FAILED;
  }

  async #recover(): Promise<void> {
    await sleep(0);
    while (!this.#closed && (await this.#attempt(() => this.#store.read(PROBE_KEY))) === FAILED) {
      await sleep(PROBE_INTERVAL_MS, undefined, { ref: false });
    }
    while (!this.#closed && this.#missed.size > 0) {
      const sessions = [...this.#missed.values()];
      this.#missed.clear();
      this.#missedCount = 0;
      // One try each: a write that the store always refuses must not keep every session out.
      await Promise.all(
        sessions.map(async (writes) => {
          for (const write of writes) await this.#attempt(write);
        }),
      );
    }
    this.#down = false;
  }
}
