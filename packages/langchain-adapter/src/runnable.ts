import { type Runnable, type RunnableConfig, RunnableLambda } from '@langchain/core/runnables';
import {
  type AdapterOptions,
  createAdapter,
  type Decision,
  type Message,
  type Restitch,
} from '@restitch/core';
import { type ChatHistory, readHistory } from './read-history.js';

export type TurnInput = { input: string; chat_history?: ChatHistory | null };

/** The functions among them are given the run's config. */
export type LangChainOptions = AdapterOptions<RunnableConfig>;

export interface WithRestitch {
  /** The instance behind the Runnable, for `decisions$`, `outcome` and `close`. */
  readonly restitch: Restitch;
}

/**
 * A Runnable that yields the decision on a turn.
 *
 * @example const { text } = await restitch().invoke({ input, chat_history });
 */
export function restitch(options: LangChainOptions = {}): Runnable<TurnInput, Decision> & WithRestitch {
  const {
    // Where RunnableWithMessageHistory and LangGraph keep it.
    session = ({ configurable }: RunnableConfig): string | undefined =>
      configurable?.sessionId ?? configurable?.thread_id,
    user = ({ configurable }: RunnableConfig): string | undefined => configurable?.userId,
  } = options;
  const adapter = createAdapter('langchain', { ...options, session, user });

  function historyOf(input: TurnInput): Message[] {
    try {
      const history = readHistory(input.chat_history ?? []);
      const last = history.at(-1);
      // Some apps add the turn to the history before they run the chain.
      return last?.role === 'user' && last.text === input.input.trim() ? history.slice(0, -1) : history;
    } catch {
      adapter.warn('A turn went through as typed: expected { input, chat_history } with LangChain messages.');
      return [];
    }
  }

  /** `createRetrievalChain` hands on a bare string, which is restored from the session's earlier turns. */
  async function decide(input: TurnInput | string, config: RunnableConfig): Promise<Decision> {
    const turn =
      typeof input === 'string' ? { text: input } : { text: input?.input, history: historyOf(input) };
    return (await adapter.turn(config, turn)).decision;
  }

  return Object.assign(RunnableLambda.from<TurnInput, Decision>(decide).withConfig({ runName: 'restitch' }), {
    restitch: adapter.restitch,
  });
}
