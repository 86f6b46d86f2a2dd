import {
  type Choice,
  createRestitch,
  type Decision,
  type Outcome,
  type Restitch,
  type RestitchOptions,
} from 'restitch';
import { scriptedRestorer } from '../adapters/scripted-restorer.ts';

const open: Restitch[] = [];
afterEach(() => Promise.all(open.splice(0).map((restitch) => restitch.close())));

/** An instance on the scripted restorer that is closed after the test, with its events and warnings. */
export function startRestitch(options: RestitchOptions = {}) {
  const restorer = scriptedRestorer();
  const warnings: string[] = [];
  const events: (Decision | Outcome | Choice)[] = [];
  const restitch = createRestitch({
    restorer,
    deadlineMs: 30_000,
    onWarning: (text) => warnings.push(text),
    ...options,
  });
  restitch.decisions$.subscribe((event) => events.push(event));
  open.push(restitch);
  return { restitch, restorer, warnings, events, session: restitch.session('chat') };
}
