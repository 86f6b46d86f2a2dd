import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readJsonLines } from '../rows/read-json-lines.js';

/** The records of one file of the unlabelled folder; none where there is no folder, or it lacks the file. */
export async function readUnlabelled<T, U = T>(
  folder: string | undefined,
  name: string,
  convert: (record: T, line: number) => U,
): Promise<U[]> {
  if (folder === undefined || !(await readdir(folder)).includes(name)) return [];
  const records: U[] = [];
  for await (const entry of readJsonLines(join(folder, name))) {
    if ('fault' in entry) throw new Error(`${entry.place}: ${entry.fault}`);
    try {
      records.push(convert(entry.value as T, entry.line));
    } catch (cause) {
      throw new Error(`${entry.place}: ${(cause as Error).message}`, { cause });
    }
  }
  return records;
}
