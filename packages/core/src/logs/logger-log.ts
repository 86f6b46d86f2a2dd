import { checkOption, withMethods } from '../check-option.js';
import type { Log, LogOptions } from './log.js';
import type { LogLine } from './log-line.js';

/** A logger in the style of pino or bunyan: fields first, then the message. */
export interface Logger {
  info(fields: object, message: string): void;
  flush?(done: () => void): void;
}

/** Logs each line at info level, under the field `restitch`. */
export function loggerLog(logger: Logger, options: LogOptions = {}): Log {
  checkOption('The logger', logger, withMethods('an object with an info method', 'info'));
  return {
    ...options,
    write(lines: readonly LogLine[]): void {
      for (const line of lines) logger.info({ restitch: line }, `restitch ${line.type}`);
    },
    close: () => new Promise((done) => (logger.flush?.length ? logger.flush(() => done()) : done())),
  };
}
