import { createRestitch, type Restitch, type RestitchOptions } from '@restitch/core';
import type { Command } from 'commander';
import { numberFrom } from './number-option.js';
import { repeatable } from './repeatable.js';

export interface ModelFlags {
  threshold?: number;
  language?: string;
  model?: string[];
}

/** Adds the flags that `restitchFrom` reads. */
export function modelOptions(command: Command): Command {
  return command
    .option(
      '--threshold <0..1>',
      "least confidence to rewrite; 0 takes the best guess (default: the model's own)",
      numberFrom(0, 1),
    )
    .option('--language <code>', 'the language of every conversation, such as en or zh (default: detected)')
    .option('--model <dir>', 'your own model folder; repeat it for more languages', repeatable);
}

/** Waits for the model unless `options` sets a deadline, as a server should. */
export function restitchFrom(
  { threshold, language, model }: ModelFlags,
  options: RestitchOptions = {},
): Restitch {
  return createRestitch({ threshold, language, models: model, deadlineMs: Infinity, ...options });
}
