import {
  type AdapterOptions,
  createAdapter,
  type Decision,
  type ListMessage,
  type Restitch,
  withLastTurn,
} from '@restitch/core';
import type { LanguageModelMiddleware } from 'ai';
import { type Arrival, RecentTurns, type Route } from './recent-turns.js';
import { watchFailure } from './watch-failure.js';

/** What the app says of one turn: the second argument of `restore`, or `providerOptions.restitch`. */
export interface Call {
  session?: string;
  user?: string;
  /** For the app's own `session`, `user` and `enabled` functions. */
  [key: string]: unknown;
}

export type AiSdkOptions = AdapterOptions<Call>;

export interface Restored<M> {
  decision: Decision;
  /** A copy of the list, with the restored turn if `decision.applied`. */
  messages: M[];
}

export interface RestitchMiddleware extends LanguageModelMiddleware {
  /** Restores the last user message of UI or model messages. A model call for the same turn shares the decision. */
  restore<M extends ListMessage>(messages: readonly M[], call?: Call): Promise<Restored<M>>;
  /** The instance behind the middleware, for `decisions$`, `outcome` and `close`. */
  readonly restitch: Restitch;
}

type Params = Parameters<NonNullable<LanguageModelMiddleware['transformParams']>>[0]['params'];

/**
 * A language-model middleware, with a function for the retrieval that comes before the model.
 *
 * @example const model = wrapLanguageModel({ model: yourModel, middleware: restitch() });
 */
export function restitch(options: AiSdkOptions = {}): RestitchMiddleware {
  const {
    session = (call: Call): string | undefined => call.session,
    user = (call: Call): string | undefined => call.user,
    enabled = true,
  } = options;
  const adapter = createAdapter('ai-sdk', { ...options, session, user });
  const recent = new RecentTurns();
  const decisions = new WeakMap<Params['prompt'], Decision>();

  /** Undefined when switched off, or when one of the app's functions fails, which the core then reports. */
  async function unitOf(call: Call): Promise<Pick<Arrival, 'session' | 'user'> | undefined> {
    try {
      const on = adapter.restitch.enabled && (typeof enabled === 'function' ? await enabled(call) : enabled);
      return on ? { session: await session(call), user: await user(call) } : undefined;
    } catch {
      return undefined;
    }
  }

  async function restore<M extends ListMessage>(
    route: Route,
    messages: readonly M[],
    call: Call,
  ): Promise<Restored<M>> {
    const decide = async (): Promise<Decision> => (await adapter.messages(call, messages)).decision;
    const unit = await unitOf(call);
    const decision = await (unit ? recent.decide({ route, messages, ...unit }, decide) : decide());
    return { decision, messages: decision.applied ? withLastTurn(messages, decision.text) : [...messages] };
  }

  return {
    specificationVersion: 'v4',
    restitch: adapter.restitch,
    restore: (messages, call = {}) => restore('app', messages, call),
    async transformParams({ params }: { params: Params }): Promise<Params> {
      // A gateway sends all provider options on to its server, and these hold the app's ids.
      const { restitch: call, ...providerOptions } = params.providerOptions ?? {};
      const { decision, messages: prompt } = await restore('model', params.prompt, call ?? {});
      decisions.set(prompt, decision);
      return { ...params, prompt, ...(call && { providerOptions }) };
    },
    wrapStream: ({ doStream, params }) =>
      watchFailure(doStream, (): void => {
        const decision = decisions.get(params.prompt);
        if (decision) recent.expectRetry(decision);
      }),
  };
}
