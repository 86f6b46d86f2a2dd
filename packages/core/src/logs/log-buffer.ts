import { randomUUID } from 'node:crypto';
import { errorName, type Warn } from '../warn.js';
import { within } from '../within.js';
import type { Log } from './log.js';
import { LOG_VERSION, type LogLine } from './log-line.js';

/** About this many characters may wait for one log: some 20,000 lines without text. */
const MAX_WAITING_SIZE = 8_000_000;
const LINE_SIZE = 400;
const FLUSH_LIMIT_MS = 5000;

/** Feeds one log in batches, holds a bounded backlog while it is slow, and counts what it loses. */
export class LogBuffer {
  readonly log: Log;
  /** Lines lost since the start. */
  dropped = 0;
  readonly #warn: Warn;
  #unreported = 0;
  #waiting: LogLine[] = [];
  #size = 0;
  #inFlight = 0;
  #writing?: Promise<void>;

  constructor(log: Log, warn: Warn) {
    this.log = log;
    this.#warn = warn;
  }

  add(line: LogLine): void {
    if (this.log.immediate) {
      void this.#write([line]);
      return;
    }
    if (this.#size >= MAX_WAITING_SIZE) {
      this.#drop(1, 'it is too slow');
      return;
    }
    this.#waiting.push(line);
    this.#size += sizeOf(line);
    this.#writing ??= this.#drain();
  }

  async close(): Promise<void> {
    const flush = async (): Promise<void> => {
      await this.#writing;
      if (this.#unreported > 0) await this.#write([]);
      await this.log.close?.();
    };
    const cause = await within(FLUSH_LIMIT_MS, flush().catch(errorName), 'it is too slow');
    if (cause) this.#drop(this.#waiting.splice(0).length + this.#inFlight, cause);
    if (this.dropped > 0) this.#warn(`A log dropped ${this.dropped} lines in all.`);
  }

  async #drain(): Promise<void> {
    // Lets the lines of one tick gather into one write.
    await undefined;
    while (this.#waiting.length > 0) {
      this.#size = 0;
      await this.#write(this.#waiting.splice(0));
    }
    this.#writing = undefined;
  }

  async #write(lines: LogLine[]): Promise<void> {
    const count = this.#unreported;
    this.#inFlight = lines.length;
    if (count > 0) lines.push({ v: LOG_VERSION, type: 'dropped', id: randomUUID(), time: Date.now(), count });
    try {
      await this.log.write(lines);
      this.#unreported -= count;
    } catch (error) {
      this.#drop(this.#inFlight, errorName(error));
    }
    this.#inFlight = 0;
  }

  #drop(count: number, cause: string): void {
    this.dropped += count;
    this.#unreported += count;
    this.#warn(`A log is dropping lines (${cause}). "droppedLogLines" has the count.`);
  }
}

function sizeOf(line: LogLine): number {
  if (line.type !== 'decision' || !line.history) return LINE_SIZE;
  const turn = LINE_SIZE + (line.original?.length ?? 0) + (line.restored?.length ?? 0);
  return line.history.reduce((sum, { text, restored = '' }) => sum + text.length + restored.length, turn);
}
