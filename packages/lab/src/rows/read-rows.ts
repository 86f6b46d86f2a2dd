import { conversationFault, type Message } from '@restitch/core';
import { readJsonLines } from './read-json-lines.js';
import type { Row } from './row.js';

export interface ReadRowsOptions {
  /** Whether a row must have its reference, `restored`. Without one it gets its `text`. */
  labelled: boolean;
  /** Called with `file:line: cause` for each bad row, which is then skipped. */
  onFault(message: string): void;
}

/** Streams the good rows of a JSON Lines file. A row without an id gets its `file:line`. */
export async function* readRows(file: string, { labelled, onFault }: ReadRowsOptions): AsyncGenerator<Row> {
  for await (const line of readJsonLines(file)) {
    const row = ('value' in line ? line.value : {}) as Row;
    if (Array.isArray(row?.history)) row.history = row.history.map(withPlainRole);
    const fault =
      'fault' in line
        ? line.fault
        : (conversationFault(row) ??
          (labelled && typeof row.restored !== 'string'
            ? '"restored" must be a string: the reference'
            : undefined));
    if (fault) onFault(`${line.place}: ${fault}`);
    else yield { ...row, id: String(row.id ?? line.place), restored: labelled ? row.restored : row.text };
  }
}

/** Exports write "User" and "assistant". */
function withPlainRole(message: Message): Message {
  const role = String(message?.role).trim().toLowerCase();
  return { ...message, role: role === 'assistant' ? 'bot' : role } as Message;
}

export async function loadRows(file: string, options: ReadRowsOptions): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of readRows(file, options)) rows.push(row);
  return rows;
}
