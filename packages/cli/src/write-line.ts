import { once } from 'node:events';

/** Writes one JSON line to standard output, waiting for a slow reader rather than buffering. */
export async function writeLine(value: unknown): Promise<void> {
  if (!process.stdout.write(`${JSON.stringify(value)}\n`)) await once(process.stdout, 'drain');
}
