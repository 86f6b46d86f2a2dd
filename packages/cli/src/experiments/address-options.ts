import { type Command, Option } from 'commander';
import { numberFrom } from '../number-option.js';

export interface Address {
  host: string;
  port: number;
  token?: string;
}

/** Adds the flags that make an `Address`. */
export function addressOptions(command: Command, port: number): Command {
  return command
    .option('--host <address>', 'where to listen; anything but loopback needs a token', '127.0.0.1')
    .option('--port <n>', '0 takes a free one', numberFrom(0, 65_535, { whole: true }), port)
    .addOption(
      new Option('--token <secret>', 'the bearer token that requests must carry').env('RESTITCH_TOKEN'),
    );
}
