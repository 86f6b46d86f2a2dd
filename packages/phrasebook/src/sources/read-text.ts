import { readFile } from 'node:fs/promises';

/** The text of a UTF-8 file, without a byte-order mark and with `\n` line ends. */
export async function readText(file: string): Promise<string> {
  const text = new TextDecoder().decode(await readFile(file)).replace(/\r\n?/g, '\n');
  const bad = text.search(/[\0\uFFFD]/);
  if (bad < 0) return text;
  throw new Error(`${file}:${text.slice(0, bad).split('\n').length}: not UTF-8 text; save the file as UTF-8`);
}
