import type { LogLine } from './log-line.js';

export interface LogOptions {
  /** Also write the turn, its restoration and its history. Default false: no message text. */
  text?: boolean;
  /** Also write raw session ids and user keys. Default false: hashes only. */
  ids?: boolean;
  /** A secret for those hashes, the same in every process. Set it where ids can be guessed, as phone numbers can. */
  hashKey?: string;
}

/** Somewhere to put log lines. It may throw, reject or stall: the lines lost are counted. */
export interface Log extends LogOptions {
  /** Gets lines in order, and no more until it has settled. */
  write(lines: readonly LogLine[]): void | Promise<void>;
  /** Gets each line at once, in its turn's async context. For a `write` that only hands the line on. */
  immediate?: boolean;
  close?(): void | Promise<void>;
}
