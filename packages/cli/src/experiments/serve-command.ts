import { fileLog, modelRestorer, type RestitchOptions } from '@restitch/core';
import { Command, Option } from 'commander';
import { type ModelFlags, modelOptions, restitchFrom } from '../model-options.js';
import { numberFrom } from '../number-option.js';
import { type Address, addressOptions } from './address-options.js';

interface Flags extends ModelFlags, Address {
  deadline: number;
  log?: string;
  logText?: boolean;
  experiment?: string;
  share?: number;
  by?: 'session' | 'user';
  shadow?: boolean;
}

function apiOptions({ deadline, log, logText, experiment, share, by, shadow }: Flags): RestitchOptions {
  if (!log && (logText || experiment || shadow))
    throw new Error('--log-text, --experiment and --shadow need --log');
  if (!experiment && (share !== undefined || by)) throw new Error('--share and --by need --experiment');
  return {
    deadlineMs: deadline,
    shadow,
    log: log ? fileLog(log, { text: logText }) : undefined,
    experiment: experiment ? { name: experiment, share, by } : undefined,
  };
}

export const serveCommand = modelOptions(addressOptions(new Command('serve'), 8787))
  .summary('serve the HTTP API and the playground')
  .description('Serve an HTTP API for bots in any language, and a playground page.')
  .option('--deadline <ms>', 'past this the original text goes through', numberFrom(1, 600_000), 250)
  .option('--log <file>', 'append decisions and outcomes to this file')
  .option('--log-text', 'log message text too')
  .option('--experiment <name>', 'run an A/B test of restored against original')
  .option('--share <0..1>', 'the share of units in the restored arm (default: 0.5)', numberFrom(0, 1))
  .addOption(new Option('--by <unit>', 'what is assigned (default: session)').choices(['session', 'user']))
  .option('--shadow', 'log what would be restored, and change nothing')
  .action(async (flags: Flags): Promise<void> => {
    const { serve } = await import('./server/serve.js');
    const { apiRoutes } = await import('./server/api-routes.js');
    const { playgroundRoutes } = await import('./server/playground-routes.js');
    const restorer = modelRestorer({
      models: flags.model,
      language: flags.language,
      deadlineMs: flags.deadline,
    });
    const restitch = restitchFrom(flags, { ...apiOptions(flags), restorer });
    try {
      const routes = apiRoutes(restitch).route('/', playgroundRoutes(restorer, flags.threshold));
      await serve(routes, flags, { label: 'Playground and API', ready: restitch.ready });
    } finally {
      await restitch.close();
    }
  });
