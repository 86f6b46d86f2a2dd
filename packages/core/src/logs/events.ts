import { type Observable, Subject } from 'rxjs';
import type { Message } from '../conversation.js';
import type { Decision } from '../decision.js';
import type { Outcome } from '../experiments/outcome.js';
import { cleanHistory, lastReply, type Redactor } from '../sessions/redactor.js';
import type { Asked } from '../sessions/secrets.js';
import { errorName, type Warn } from '../warn.js';
import type { Choice } from './choice.js';
import { guardedObservable } from './guarded-observable.js';
import type { Log } from './log.js';
import { LogBuffer } from './log-buffer.js';
import { type LoggedText, toLogLine } from './to-log-line.js';

type Event = Decision | Outcome | Choice;

/** Past this many, events are delivered at once: a loop that never yields must not pile them up. */
const MAX_QUEUED = 1000;

/** Hands events to subscribers and logs, in order, after the turn has gone on. */
export class Events {
  readonly stream: Observable<Event>;
  readonly #subject = new Subject<Event>();
  readonly #buffers: LogBuffer[];
  readonly #clean: Redactor;
  readonly #queued: (() => void)[] = [];

  constructor(logs: readonly Log[], clean: Redactor, warn: Warn) {
    this.#buffers = logs.map((log) => new LogBuffer(log, warn));
    this.#clean = clean;
    this.stream = guardedObservable(this.#subject, (error) =>
      warn(`A subscriber to decisions$ threw ${errorName(error)}.`),
    );
  }

  get dropped(): number {
    return this.#buffers.reduce((sum, { dropped }) => sum + dropped, 0);
  }

  emit(event: Event, history: readonly Message[] = [], asked: Asked | undefined = lastReply(history)): void {
    if (this.#buffers.length === 0 && !this.#subject.observed) return;
    // A copy, since the bot may change its decision before it is delivered.
    const copy = { ...event };
    let text: LoggedText | undefined;
    const log = (immediate: boolean): void => {
      for (const buffer of this.#buffers) {
        if (Boolean(buffer.log.immediate) !== immediate) continue;
        if (buffer.log.text) text ??= this.#textOf(copy, history, asked);
        buffer.add(toLogLine(copy, buffer.log, buffer.log.text ? text : undefined));
      }
    };
    log(true);
    const queued = this.#queued.push(() => {
      log(false);
      this.#subject.next(copy);
    });
    if (queued === 1) setImmediate(() => this.#flush());
    else if (queued >= MAX_QUEUED) this.#flush();
  }

  async close(): Promise<void> {
    this.#flush();
    this.#subject.complete();
    await Promise.all(this.#buffers.map((buffer) => buffer.close()));
  }

  #flush(): void {
    for (const deliver of this.#queued.splice(0)) deliver();
  }

  #textOf(event: Event, history: readonly Message[], asked: Asked | undefined): LoggedText {
    if (event.type === 'outcome') return {};
    if (event.type === 'choice') {
      const { replies } = event;
      return {
        replies: replies && {
          original: this.#clean(replies.original),
          restored: this.#clean(replies.restored),
        },
      };
    }
    const original = this.#clean(event.original, asked);
    return {
      original,
      restored: event.reason === 'restored' ? this.#clean(event.restored) : original,
      candidate: event.candidate && this.#clean(event.candidate.text),
      history: cleanHistory(history, this.#clean).filter(({ text }) => text.trim()),
    };
  }
}
