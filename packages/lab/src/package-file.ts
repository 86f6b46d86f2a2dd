import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A file of the root package, which is two folders up in a clone and three in an install. */
export function packageFile(path: string): string {
  let folder = import.meta.dirname;
  while (!existsSync(join(folder, 'entries/cli.js')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, path);
}
