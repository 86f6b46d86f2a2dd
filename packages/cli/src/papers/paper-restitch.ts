import { createRestitch, modelRestorer, type Restitch, type Restorer } from '@restitch/core';
import type { ModelFlags } from '../model-options.js';

/** PAC's pick stage is the pick head of our own model. */
export function picker({ language = 'zh', model }: ModelFlags = {}): Restorer {
  return modelRestorer({ language, models: model, deadlineMs: Infinity });
}

/** One of the paper's restorers behind the same gate and guards as ours. */
export async function paperRestitch(folder: string, flags: ModelFlags): Promise<Restitch> {
  const { paperRestorer } = await import('@restitch/lab/papers/restorers/paper-restorer');
  const restorer = await paperRestorer(folder, picker(flags));
  return createRestitch({ restorer, threshold: flags.threshold, deadlineMs: Infinity });
}
