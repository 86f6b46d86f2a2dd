import { type ChildProcess, fork } from 'node:child_process';
import { within } from '../within.js';
import type { Answer, EngineSetup, Report, Request } from './protocol.js';

export interface ProcessOptions {
  setup: EngineSetup;
  /** A run that takes longer than this has hung, and its process is killed. */
  hungMs: number;
  /** Called when the process may be able to take a request. */
  onFree(): void;
  onWarning(message: string): void;
}

const LOADING_HUNG_MS = 60_000;
const LONGEST_PAUSE_MS = 30_000;
const START = 'start';

/** One child process that holds the models, started on demand and again after it dies. */
export class EngineProcess {
  /** When a model last finished loading for the first time: `Infinity` while one is at it. */
  firstLoadEnd = 0;
  private child: ChildProcess | undefined;
  private settle: ((answer: Answer) => void) | undefined;
  private loading = false;
  private loadEnd = 0;
  private readonly everLoaded = new Set<string>();
  private deathsInARow = 0;
  private pause: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(private readonly options: ProcessOptions) {}

  /** True between a death and the next start. */
  get down(): boolean {
    return this.pause !== undefined;
  }

  get free(): boolean {
    return !this.settle && !this.down;
  }

  /** Only while `free`. Never rejects. */
  async run(request: Request): Promise<Answer> {
    const answer = new Promise<Answer>((resolve) => {
      this.settle = resolve;
    });
    try {
      (this.child ?? this.start()).send(request);
    } catch (error) {
      this.bury(this.child, (error as Error).message);
    }
    const { child } = this;
    const started = performance.now();
    const watch = setInterval(async () => {
      const patience = this.loading ? Math.max(LOADING_HUNG_MS, this.options.hungMs) : this.options.hungMs;
      const hung = performance.now() - Math.max(started, this.loadEnd) > patience;
      if (hung && !(await within(1, answer, undefined))) this.bury(child, 'it hung');
    }, 1000).unref();
    return answer.finally(() => clearInterval(watch));
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.pause);
    const { child } = this;
    if (!child?.pid) return;
    const exited = new Promise((resolve) => child.once('exit', resolve));
    child.ref();
    this.bury(child, 'it was closed');
    await exited;
  }

  private start(): ChildProcess {
    this.beginLoad(START);
    // The app's own flags, such as --inspect or a loader, are not for the engine.
    const child = fork(new URL('./engine-main.js', import.meta.url), [JSON.stringify(this.options.setup)], {
      execArgv: ['--max-semi-space-size=1'],
      // glibc would keep a heap for each of Node's threads.
      env: { ...process.env, MALLOC_ARENA_MAX: '1' },
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.child = child;
    child.on('message', (report: Report) => child === this.child && this.receive(report));
    child.on('error', (error) => this.bury(child, error.message));
    child.on('exit', (code, signal) => this.bury(child, `it ended with ${signal ?? code}`));
    // Waiting turns hold timers, so an idle engine keeps no script alive.
    child.unref();
    child.channel?.unref();
    return child;
  }

  private receive(report: Report): void {
    if ('warning' in report) this.options.onWarning(report.warning);
    else if ('loading' in report) this.beginLoad(report.loading);
    else if ('loaded' in report) this.endLoad();
    else {
      this.endLoad();
      this.deathsInARow = 0;
      this.finish(report.answer);
    }
  }

  private beginLoad(what: string): void {
    this.loading = true;
    if (!this.everLoaded.has(what)) this.firstLoadEnd = Infinity;
    this.everLoaded.add(what);
  }

  private endLoad(): void {
    if (!this.loading) return;
    this.loading = false;
    this.loadEnd = performance.now();
    if (this.firstLoadEnd === Infinity) this.firstLoadEnd = this.loadEnd;
  }

  private finish(answer: Answer): void {
    const { settle } = this;
    this.settle = undefined;
    settle?.(answer);
    this.options.onFree();
  }

  private bury(child: ChildProcess | undefined, cause: string): void {
    if (child !== this.child) return;
    child?.kill('SIGKILL');
    this.child = undefined;
    this.endLoad();
    const detail = `the engine stopped: ${cause}`;
    if (!this.closed) {
      this.options.onWarning(detail);
      const pauseMs = Math.min(50 * 2 ** this.deathsInARow++, LONGEST_PAUSE_MS);
      this.pause = setTimeout(() => this.revive(), pauseMs).unref();
    }
    this.finish({ declined: 'unavailable', detail });
  }

  private revive(): void {
    this.pause = undefined;
    void this.run({ load: [...this.everLoaded].filter((what) => what !== START) });
  }
}
