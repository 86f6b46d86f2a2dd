import type { Warn } from '../warn.js';
import { EngineProcess } from './engine-process.js';
import type { Answer, EngineSetup, Request } from './protocol.js';

export interface EngineOptions {
  setup: EngineSetup;
  deadlineMs: number;
  processes: number;
  maxQueue: number;
  warn: Warn;
}

interface Job {
  request: Request;
  arrived: number;
  /** The one process that must take it; such a job has no deadline. */
  process?: EngineProcess;
  resolve(answer: Answer): void;
  timer?: NodeJS.Timeout;
}

/** How long a turn may wait, beyond its deadline, for a model that loads for the first time. */
export const FIRST_LOAD_MS = 5000;
const HUNG_MS = 5000;

/** A bounded queue with deadlines in front of the engine processes. */
export class Engine {
  private readonly processes: EngineProcess[];
  private readonly queue = new Set<Job>();
  private readonly unanswered = new Set<Promise<Answer>>();
  /** A running mean of one run's time. */
  private runMs = 0;
  private closed = false;

  constructor(private readonly options: EngineOptions) {
    const settings = {
      setup: options.setup,
      hungMs: Math.min(Math.max(HUNG_MS, options.deadlineMs), 120_000),
      onFree: (): void => this.dispatch(),
      onWarning: options.warn,
    };
    this.processes = Array.from({ length: options.processes }, () => new EngineProcess(settings));
  }

  /** Never rejects. */
  run(request: Request, spentMs: number, only?: EngineProcess): Promise<Answer> {
    if (this.closed) return Promise.resolve({ declined: 'unavailable', detail: 'close() was called' });
    if (!only && this.queue.size >= this.options.maxQueue) return Promise.resolve({ declined: 'overloaded' });
    const answer = new Promise<Answer>((resolve) => {
      const job: Job = {
        request,
        arrived: performance.now() - spentMs,
        process: only,
        resolve: (result: Answer): void => {
          clearTimeout(job.timer);
          this.queue.delete(job);
          this.unanswered.delete(answer);
          resolve(result);
        },
      };
      this.queue.add(job);
      this.watch(job, Math.max(0, this.options.deadlineMs - spentMs));
    });
    this.unanswered.add(answer);
    this.dispatch();
    return answer;
  }

  /** Loads these languages in every process. */
  async load(languages: string[]): Promise<void> {
    for (const answer of await Promise.all(
      this.processes.map((each) => this.run({ load: languages }, 0, each)),
    )) {
      if ('declined' in answer && answer.detail) throw new Error(answer.detail);
    }
  }

  /** Answers the waiting turns, then ends the processes. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.unanswered);
    await Promise.all(this.processes.map((each) => each.close()));
  }

  private timeLeft({ arrived, process }: Job): number {
    if (process) return Infinity;
    const firstLoadEnd = Math.max(...this.processes.map((each) => each.firstLoadEnd));
    const start = Math.max(arrived, Math.min(firstLoadEnd, arrived + FIRST_LOAD_MS));
    return start + this.options.deadlineMs - performance.now();
  }

  /** Looks again at least once a deadline, since a first load moves the job's end. */
  private watch(job: Job, ms: number): void {
    const check = (): void => {
      const left = this.timeLeft(job);
      if (left > 0) this.watch(job, left);
      // After a blocked event loop, an answer that is already waiting is read first.
      else setImmediate(job.resolve, { declined: 'timeout' });
    };
    job.timer = setTimeout(check, Math.min(ms, this.options.deadlineMs, 1000));
  }

  private dispatch(): void {
    const allDown = this.processes.every((each) => each.down);
    for (const job of this.queue) {
      if (allDown && this.options.deadlineMs !== Infinity && !job.process) {
        job.resolve({ declined: 'unavailable', detail: 'the engine is restarting' });
        continue;
      }
      const free = this.processes.filter((each) => each.free);
      if (free.length === 0 && !allDown) return;
      const taker = job.process ? free.find((each) => each === job.process) : free[0];
      if (!taker) continue;
      // Under overload the oldest turn is always about to expire; running it would leave none answered in time.
      if (this.queue.size > 1 && this.timeLeft(job) < 2 * this.runMs) job.resolve({ declined: 'overloaded' });
      else void this.hand(job, taker);
    }
  }

  private async hand(job: Job, taker: EngineProcess): Promise<void> {
    this.queue.delete(job);
    const started = performance.now();
    job.resolve(await taker.run(job.request));
    // Capped, so that a load or a hang doesn't pass for the cost of a run.
    this.runMs += (Math.min(performance.now() - started, this.options.deadlineMs / 5) - this.runMs) / 16;
  }
}
