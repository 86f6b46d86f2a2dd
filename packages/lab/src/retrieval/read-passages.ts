import { readJsonLines } from '../rows/read-json-lines.js';

export interface Passage {
  id: string;
  text: string;
}

/** Reads `{ id, text }` lines. A bad one is an error: a pool with a passage missing would give other scores. */
export async function readPassages(file: string): Promise<Passage[]> {
  const passages = new Map<string, Passage>();
  for await (const line of readJsonLines(file)) {
    if ('fault' in line) throw new Error(`${line.place}: ${line.fault}`);
    const { id, text } = (line.value ?? {}) as Partial<Record<keyof Passage, unknown>>;
    if ((typeof id !== 'string' && typeof id !== 'number') || typeof text !== 'string') {
      throw new Error(`${line.place}: a passage needs an "id" and a "text"`);
    }
    if (passages.has(String(id)))
      throw new Error(`${line.place}: an earlier passage also has the id "${id}"`);
    passages.set(String(id), { id: String(id), text });
  }
  if (passages.size === 0) throw new Error(`${file}: no passages`);
  return [...passages.values()];
}
