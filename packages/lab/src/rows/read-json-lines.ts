import { createReadStream } from 'node:fs';

/** One line of a JSON Lines file: its value, or why it has none. `place` is `file:line`. */
export type JsonLine = { place: string; line: number } & ({ value: unknown } | { fault: string });

/** UTF-16 units. */
export const MAX_LINE_LENGTH = 64 * 1024 * 1024;

/** Streams a JSON Lines file, or standard input for `-`. Blank lines are skipped, and a bad one stops nothing. */
export async function* readJsonLines(file: string): AsyncGenerator<JsonLine> {
  const name = file === '-' ? 'stdin' : file;
  const decoder = new TextDecoder();
  let line = 0;
  let rest = '';
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      const parts = decoder.decode(chunk, { stream: true }).split('\n');
      const tail = parts.pop() ?? '';
      for (const part of parts) {
        const parsed = parse(rest + part, name, ++line);
        rest = '';
        if (parsed) yield parsed;
      }
      if (rest.length <= MAX_LINE_LENGTH) rest += tail;
    }
  } catch (error) {
    throw new Error(`${name}: ${(error as Error).message}`, { cause: error });
  }
  const last = parse(rest + decoder.decode(), name, ++line);
  if (last) yield last;
}

function parse(text: string, name: string, line: number): JsonLine | undefined {
  const place = `${name}:${line}`;
  if (text.length > MAX_LINE_LENGTH) return { place, line, fault: 'the line is longer than 64 MiB' };
  if (!text.trim()) return undefined;
  if (/[\0\uFFFD]/.test(text)) return { place, line, fault: 'not UTF-8 text; save the file as UTF-8' };
  try {
    return { place, line, value: JSON.parse(text) };
  } catch (error) {
    return { place, line, fault: `expected one JSON object a line (${(error as Error).message})` };
  }
}
