import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';

/** One line of a JSON Lines file: its value, or why it has none. `place` is `file:line`. */
export type JsonLine = { place: string; line: number } & ({ value: unknown } | { fault: string });

const MAX_LINE_BYTES = 64 * 1024 * 1024;
const NEWLINE = 0x0a;

/** Streams a JSON Lines file, or standard input for `-`. Blank lines are skipped, and a bad one stops nothing. */
export async function* readJsonLines(file: string): AsyncGenerator<JsonLine> {
  const name = file === '-' ? 'stdin' : file;
  const decoder = new TextDecoder();
  let line = 0;
  try {
    for await (const block of wholeLines(file === '-' ? process.stdin : createReadStream(file))) {
      if (!block) {
        yield { place: `${name}:${++line}`, line, fault: 'the line is longer than 64 MiB' };
        continue;
      }
      // UTF-16 without a byte order mark is valid UTF-8, full of NULs.
      const suspect = !isUtf8(block) || block.includes(0);
      for (const text of decoder.decode(block).split('\n')) {
        const place = `${name}:${++line}`;
        if (suspect && /[\0\uFFFD]/.test(text))
          yield { place, line, fault: 'not UTF-8 text; save the file as UTF-8' };
        else if (text.trim()) yield parse(text, place, line);
      }
    }
  } catch (error) {
    throw new Error(`${name}: ${(error as Error).message}`, { cause: error });
  }
}

/** Runs of whole lines without their last newline, and undefined in place of a line that is too long to keep. */
async function* wholeLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer | undefined> {
  let open: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    const end = size > MAX_LINE_BYTES ? chunk.indexOf(NEWLINE) : chunk.lastIndexOf(NEWLINE);
    if (end < 0) {
      size += chunk.length;
      if (size <= MAX_LINE_BYTES) open.push(chunk);
      continue;
    }
    yield size > MAX_LINE_BYTES ? undefined : Buffer.concat([...open, chunk.subarray(0, end)]);
    open = [chunk.subarray(end + 1)];
    size = chunk.length - end - 1;
  }
  yield size > MAX_LINE_BYTES ? undefined : Buffer.concat(open);
}

function parse(text: string, place: string, line: number): JsonLine {
  try {
    return { place, line, value: JSON.parse(text) };
  } catch (error) {
    const cause = text.trim() === '[' ? 'this opens a JSON array' : (error as Error).message;
    return { place, line, fault: `expected one JSON object a line (${cause})` };
  }
}
