import { readJsonLines } from '@restitch/lab/rows/read-json-lines';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { readText } from './read-text.js';

export interface Example {
  place: string;
  text: string;
  /** Null for an example of what is out of scope. */
  intent: string | null;
  translations?: Record<string, string>;
}

const ROW = z.object(
  {
    text: z.string('"text" must be a string'),
    intent: z.union(
      [z.string().trim(), z.number().transform(String), z.null()],
      '"intent" must be a string, or null for an out-of-scope example',
    ),
    translations: z
      .record(
        z.string(),
        z.string('a translation must be a string'),
        '"translations" must map languages to text',
      )
      .optional(),
  },
  'expected an object with "text" and "intent"',
);

export async function readJsonExamples(file: string): Promise<Example[]> {
  const examples: Example[] = [];
  for await (const line of readJsonLines(file)) {
    if ('fault' in line) throw new Error(`${line.place}: ${line.fault}`);
    const { data, error } = ROW.safeParse(line.value);
    if (error) throw new Error(`${line.place}: ${error.issues[0]?.message}`);
    examples.push({ ...data, intent: data.intent || null, place: line.place });
  }
  return examples;
}

/** The first line with a `text` cell beside another. It gives the separator; lines above it are titles. */
const HEADER = /^(?:.*([,;\t|]))? *"? *text *"? *(?:([,;\t|]).*)?$/i;
const TRANSLATION = /^translation[ ._:-]+(\S+)$/i;

/** Reads the columns `text` and `intent`, and any named like `translation.es`. */
export async function readCsvExamples(file: string): Promise<Example[]> {
  const lines = (await readText(file)).split('\n');
  const top = lines.findIndex((line) => /\bintent\b/i.test(line) && HEADER.test(line));
  if (top < 0) throw new Error(`${file}:1: expected a header row with the columns "text" and "intent"`);
  const [, left, right] = HEADER.exec(lines[top]!)!;

  const records: { place: string; cells: string[] }[] = [];
  try {
    parse(lines.fill('', 0, top).join('\n'), {
      delimiter: left ?? right,
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      on_record: (cells, { lines: line }) => void records.push({ place: `${file}:${line}`, cells }),
    });
  } catch (cause) {
    throw new Error(`${file}:${(cause as { lines?: number }).lines}: ${(cause as Error).message}`, { cause });
  }

  const header = records.shift()!;
  const [textAt, intentAt] = ['text', 'intent'].map((name) => {
    const columns = header.cells.flatMap((cell, at) => (cell.trim().toLowerCase() === name ? at : []));
    if (columns.length !== 1) throw new Error(`${header.place}: expected exactly one column "${name}"`);
    return columns[0]!;
  }) as [number, number];
  const width = header.cells.findLastIndex(Boolean) + 1;
  return records.map(({ place, cells }) => {
    if (cells.slice(width).some(Boolean) || cells.length <= Math.max(textAt, intentAt)) {
      const advice = cells.length > width ? '; put quotes around a text that holds the separator' : '';
      throw new Error(`${place}: the row has ${cells.length} cells and the header ${width}${advice}`);
    }
    const translations = header.cells.flatMap((name, at) => {
      const language = TRANSLATION.exec(name)?.[1];
      return language && cells[at] ? [[language.toLowerCase(), cells[at]]] : [];
    });
    return {
      place,
      text: cells[textAt]!,
      intent: cells[intentAt]!.trim() || null,
      translations: Object.fromEntries(translations),
    };
  });
}
