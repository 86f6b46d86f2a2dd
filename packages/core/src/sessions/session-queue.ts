/** Runs each session's tasks one after another, and holds nothing for a session at rest. */
export class SessionQueue {
  readonly #tails = new Map<string, Promise<void>>();

  isBusy(session: string): boolean {
    return this.#tails.has(session);
  }

  run<T>(session: string, task: () => Promise<T>): Promise<T> {
    const result = this.#tails.get(session)?.then(task) ?? task();
    const release = (): void => {
      if (this.#tails.get(session) === tail) this.#tails.delete(session);
    };
    const tail = result.then(release, release);
    this.#tails.set(session, tail);
    return result;
  }

  /** Settles when the tasks queued so far have. */
  async drain(): Promise<void> {
    await Promise.all(this.#tails.values());
  }
}
