import { type Conversation, conversationFault } from '@restitch/core';
import { readJsonLines } from '@restitch/lab/rows/read-json-lines';
import { reportFault } from '../report-fault.js';

export type TurnRow = Conversation & Record<string, unknown>;

/** Streams rows with `text` and optional `history`. A bad one is reported, and comes without `turn`. */
export async function* readTurns(file: string): AsyncGenerator<{ place: string; turn?: TurnRow }> {
  for await (const line of readJsonLines(file)) {
    const row = ('value' in line ? line.value : undefined) as TurnRow | undefined;
    const turn = { ...row, history: row?.history ?? [] } as TurnRow;
    const fault = 'fault' in line ? line.fault : conversationFault(turn);
    if (fault) reportFault(`${line.place}: ${fault}`);
    yield { place: line.place, turn: fault ? undefined : turn };
  }
}
