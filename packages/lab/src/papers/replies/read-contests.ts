import { readJsonLines } from '../../rows/read-json-lines.js';
import { loadRows } from '../../rows/read-rows.js';
import { type Contest, contests } from './contests.js';

const SEED = 1;

/** A file's rows with their candidates. If its first row has a reference, every row needs one. */
export async function readContests(file: string, onFault: (message: string) => void): Promise<Contest[]> {
  const rows = await loadRows(file, { labelled: await startsLabelled(file), onFault });
  if (rows.length === 0) throw new Error(`${file}: no rows to score`);
  return contests(rows, SEED);
}

async function startsLabelled(file: string): Promise<boolean> {
  for await (const line of readJsonLines(file)) if ('value' in line) return 'restored' in Object(line.value);
  return false;
}
