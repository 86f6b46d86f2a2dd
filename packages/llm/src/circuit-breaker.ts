const FAILURES_TO_OPEN = 3;
/** A mistaken Retry-After must not switch the LLM off for days. */
const LONGEST_PAUSE_MS = 15 * 60_000;

/** Keeps turns away from an endpoint that is failing or has asked for a rest. */
export class CircuitBreaker {
  readonly #cooldownMs: number;
  #failures = 0;
  #pausedUntil = 0;
  #probing = false;

  constructor(cooldownMs: number) {
    this.#cooldownMs = cooldownMs;
  }

  /** Whether a call may go ahead. After a pause only one does, until its outcome is reported. */
  admit(): boolean {
    if (this.#pausedUntil === 0) return true;
    if (this.#probing || Date.now() < this.#pausedUntil) return false;
    this.#probing = true;
    return true;
  }

  succeeded(): void {
    this.#failures = 0;
    this.#probing = false;
    // A call that set out before a Retry-After does not lift it.
    if (Date.now() >= this.#pausedUntil) this.#pausedUntil = 0;
  }

  failed(retryAfterMs?: number): void {
    this.#probing = false;
    const down = ++this.#failures >= FAILURES_TO_OPEN;
    if (retryAfterMs === undefined && !down) return;
    const pause = Math.max(Math.min(retryAfterMs ?? 0, LONGEST_PAUSE_MS), down ? this.#cooldownMs : 0);
    this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + pause);
  }
}
