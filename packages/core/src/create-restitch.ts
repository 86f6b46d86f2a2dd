import type { Conversation } from './conversation.js';
import type { Decision } from './decision.js';
import { DEFAULT_DEADLINE_MS, type ModelOptions, modelRestorer } from './engine/model-restorer.js';
import { judge } from './judge.js';
import type { Restorer } from './restorer.js';

export interface RestitchOptions extends ModelOptions {
  /** The least confidence to act on, from 0 to 1. Default: the model's own. 0 takes its best guess. */
  threshold?: number;
  /** Default: the bundled models. */
  restorer?: Restorer;
}

export interface Restitch {
  /** Restores one turn from the history given. Never rejects: on any failure the original comes back. */
  restore(conversation: Conversation): Promise<Decision>;
  /** Loads the models ahead of the first turn. Rejects with the cause if they can't be loaded. */
  ready(): Promise<void>;
  close(): Promise<void>;
}

export function createRestitch(options: RestitchOptions = {}): Restitch {
  const { threshold, deadlineMs = DEFAULT_DEADLINE_MS, restorer = modelRestorer(options) } = options;
  if (threshold !== undefined && !(typeof threshold === 'number' && threshold >= 0 && threshold <= 1)) {
    throw new RangeError(`threshold must be a number from 0 to 1, not ${threshold}`);
  }
  return {
    async restore(conversation: Conversation): Promise<Decision> {
      const started = performance.now();
      const verdict = await judge(conversation, { restorer, threshold, deadlineMs });
      return { ...verdict, text: verdict.restored, ms: performance.now() - started };
    },
    ready: async (): Promise<void> => restorer.ready?.(),
    close: async (): Promise<void> => restorer.close?.(),
  };
}
