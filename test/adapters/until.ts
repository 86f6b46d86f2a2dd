import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `holds` does. The limit only keeps a failing test from polling for ever. */
export async function until(holds: () => unknown): Promise<void> {
  const limit = Date.now() + 120_000;
  while (!(await holds())) {
    if (Date.now() > limit) throw new Error(`never came true: ${holds}`);
    await sleep(5);
  }
}
