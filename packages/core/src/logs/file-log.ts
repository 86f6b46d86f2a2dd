import { mkdir, open } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { checkOption, TEXT } from '../check-option.js';
import type { Log, LogOptions } from './log.js';
import type { LogLine } from './log-line.js';

const NEWLINE = 10;

/**
 * Appends JSON Lines to a file that only its owner can read. Each batch is one append to a freshly opened file,
 * so processes can share it, and it can be rotated by renaming.
 */
export function fileLog(path: string, options: LogOptions = {}): Log {
  checkOption("A log's path", path, TEXT);
  const target = resolve(path);
  /** False at the start and after a failure, when the folder may be missing or the last line torn. */
  let sound = false;

  return {
    ...options,
    async write(lines: readonly LogLine[]): Promise<void> {
      const check = !sound;
      sound = false;
      if (check) await mkdir(dirname(target), { recursive: true, mode: 0o700 });
      const file = await open(target, 'a+', 0o600);
      try {
        let text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
        const stats = await file.stat();
        if (stats.isFile() && stats.mode & 0o007 && stats.uid === process.getuid?.()) await file.chmod(0o600);
        if (check && stats.size > 0) {
          const { buffer } = await file.read(Buffer.alloc(1), 0, 1, stats.size - 1);
          if (buffer[0] !== NEWLINE) text = `\n${text}`;
        }
        // appendFile writes in chunks, between which another process's lines could land.
        const { bytesWritten } = await file.write(text);
        if (bytesWritten < Buffer.byteLength(text))
          throw Object.assign(new Error('short write'), { code: 'ENOSPC' });
        sound = true;
      } finally {
        await file.close();
      }
    },
  };
}
