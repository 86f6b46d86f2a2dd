import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkOptions, FUNCTION, type Rule, TEXT } from '../check-option.js';
import type { Conversation } from '../conversation.js';
import { readManifest } from '../model/manifest.js';
import { trimHistory, untrimmedIndex } from '../model/trim-history.js';
import type { RestoreContext, Restorer } from '../restorer.js';
import { warnOnce } from '../warn.js';
import { Engine, FIRST_LOAD_MS } from './engine.js';
import type { Answer, EngineSetup } from './protocol.js';

export const DEFAULT_DEADLINE_MS = 250;
const BUNDLED_LANGUAGES = ['en', 'zh'];

export interface ModelOptions {
  /** Your own model folders. Each replaces the bundled model of its language, or adds a language. */
  models?: string[];
  /** The ISO 639-1 code of every conversation. Default: detected on each turn, which costs memory and can err. */
  language?: string;
  /** Past this the original text goes through. Default 250; `Infinity` waits. */
  deadlineMs?: number;
  /** Engine processes, each with its own copy of the models. Default 1. */
  processes?: number;
  /** Turns that may wait for a process; more go through as `overloaded`. Default 1000. */
  maxQueue?: number;
  /** Hears once of each kind of trouble. Default: `process.emitWarning`. */
  onWarning?: (message: string) => void;
}

const COUNT: Rule = ['a whole number from 1', (value) => Number.isInteger(value) && Number(value) >= 1];

export const MODEL_RULES: Record<keyof ModelOptions, Rule> = {
  models: ['a list of model folders', Array.isArray],
  language: TEXT,
  deadlineMs: [
    'a number of milliseconds above 0, or Infinity',
    (value) => typeof value === 'number' && value > 0 && (value <= 1e9 || value === Infinity),
  ],
  processes: COUNT,
  maxQueue: COUNT,
  onWarning: FUNCTION,
};

/** The pick-and-combine models, run in child processes that start with the first turn or with `ready()`. */
export function modelRestorer(options: ModelOptions = {}): Restorer {
  checkOptions(options, MODEL_RULES);
  const { deadlineMs = DEFAULT_DEADLINE_MS, processes = 1, maxQueue = 1000 } = options;
  const setup = findModels(options);
  const engine = new Engine({ setup, deadlineMs, processes, maxQueue, warn: warnOnce(options.onWarning) });
  return {
    // The engine keeps the deadline itself, and only it knows when a first load extends it.
    deadlineMs: 2 * deadlineMs + FIRST_LOAD_MS,
    async restore({ history, text }: Conversation, { spentMs = 0 }: RestoreContext = {}): Promise<Answer> {
      const trimmed = trimHistory(history);
      if (!trimmed.some((message) => message.text.trim())) return { declined: 'first-turn' };
      const answer = await engine.run({ history: trimmed, text }, spentMs);
      for (const range of [...(answer.picked ?? []), ...(('pieces' in answer && answer.pieces) || [])]) {
        if ('message' in range) range.message = untrimmedIndex(range.message, history);
      }
      return answer;
    },
    ready: (): Promise<void> => engine.load(setup.language ? [setup.language] : Object.keys(setup.folders)),
    close: (): Promise<void> => engine.close(),
  };
}

function findModels({ models = [], language: tag }: ModelOptions): EngineSetup {
  const folders = Object.fromEntries([
    ...BUNDLED_LANGUAGES.map((code) => [
      code,
      fileURLToPath(new URL(`../../models/${code}`, import.meta.url)),
    ]),
    ...models.map((folder) => [readManifest(folder).language, resolve(folder)]),
  ]);
  const language = tag?.toLowerCase().split(/[-_]/)[0];
  if (language !== undefined && !Object.hasOwn(folders, language)) {
    throw new RangeError(
      `language "${tag}" has no model; use ${Object.keys(folders).join(' or ')}, or add one with models`,
    );
  }
  return { folders, language };
}
