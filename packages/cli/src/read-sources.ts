import { basename } from 'node:path';
import { loadRows } from '@restitch/lab/rows/read-rows';
import type { Source } from '@restitch/lab/train/write-examples';

/** Reads each `FILE` or `FILE@weight`, and refuses them all if a row is bad. */
export async function readSources(files: string[]): Promise<Source[]> {
  const faults: string[] = [];
  const sources = [];
  for (const argument of files) {
    const [, file = argument, weight = '1'] = /^(.+)@(\d*\.?\d+)$/.exec(argument) ?? [];
    const rows = await loadRows(file, { labelled: true, onFault: (fault) => faults.push(fault) });
    sources.push({ name: basename(file), rows, weight: Number(weight) });
  }
  if (faults.length > 0) throw new Error(`mend these rows before training:\n${faults.join('\n')}`);
  return sources;
}
