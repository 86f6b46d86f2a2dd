import { createHash } from 'node:crypto';
import { type Decision, type ListMessage, listConversation } from '@restitch/core';
import { LRUCache } from 'lru-cache';

/** How a list arrived: from the app, as before retrieval, or in a model call. */
export type Route = 'app' | 'model';

export interface Arrival {
  route: Route;
  messages: readonly ListMessage[];
  session: unknown;
  user: unknown;
}

interface Recent {
  decided: Promise<Decision>;
  routes: Set<Route>;
}

/** Gives one decision to a turn that comes again: the SDK shows middleware no id for a turn or a call. */
export class RecentTurns {
  /** Sized by the turns' UTF-16 units. */
  readonly #turns = new LRUCache<string, Recent>({
    max: 10_000,
    maxSize: 32 * 2 ** 20,
    ttl: 10 * 60_000,
    updateAgeOnGet: true,
  });
  /** A retry of `generateText` is handed the very same message objects. */
  readonly #seen = new WeakSet<object>();
  readonly #routes = new WeakMap<Decision, Set<Route>>();

  async decide(
    { route, messages, session, user }: Arrival,
    work: () => Promise<Decision>,
  ): Promise<Decision> {
    const { history, text } = listConversation(messages);
    // One UI message becomes a model message for each of its steps, which must not change the key.
    const talk = history
      .map((said) => (said.role === 'user' ? JSON.stringify(said.text) : said.text))
      .join('\n');
    const context = createHash('sha256').update(JSON.stringify([String(session), String(user), talk]));
    const key = (turn: string): string => context.copy().update(turn).digest('base64');
    const message = messages.findLast((message) => message?.role === 'user') ?? messages;

    const typedKey = key(text);
    let recent = this.#turns.get(typedKey);
    const isToolStep = message !== messages.at(-1);
    // Without a session, the same words may be another person's turn.
    const isAnothers = !session && !isToolStep && !this.#seen.has(message) && recent?.routes.has(route);
    if (!recent || isAnothers) {
      recent = { decided: work(), routes: new Set() };
      this.#turns.set(typedKey, recent, { size: text.length + 1 });
    }
    recent.routes.add(route);
    this.#seen.add(message);

    const decision = await recent.decided;
    this.#routes.set(decision, recent.routes);
    // The app may pass the restored list on to the model.
    if (decision.applied) this.#turns.set(key(decision.text), recent, { size: decision.text.length });
    return decision;
  }

  /** The next model call with this turn's words is its retry, though `streamText` builds its messages anew. */
  expectRetry(decision: Decision): void {
    this.#routes.get(decision)?.delete('model');
  }
}
