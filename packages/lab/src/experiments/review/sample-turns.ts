import { type Conversation, conversationFault, parseLogLine } from '@restitch/core';
import { readJsonLines } from '../../rows/read-json-lines.js';
import { fingerprint } from '../fingerprint.js';
import { KeyIndex } from '../key-index.js';
import { Top } from '../top.js';

export interface SampledTurn extends Conversation {
  /** `dialogue#turn`, as in a training row. */
  id: string;
  /** The logged restoration. A given conversation has none yet. */
  restored?: string;
}

/**
 * Draws `size` follow-up turns from logs with text, or from rows with `history` and `text`. The draw is by a hash
 * of each turn, so a second run finds the same ones and a larger sample holds the smaller.
 */
export async function sampleTurns(
  files: readonly string[],
  size: number,
  onFault: (message: string) => void,
): Promise<SampledTurn[]> {
  const sample = new Top<SampledTurn>(size, ({ id }) => fingerprint(id));
  const seen = new KeyIndex();
  for (const file of files) {
    for await (const line of readJsonLines(file)) {
      try {
        if ('fault' in line) throw new Error(line.fault);
        const turn = turnOf(line.value, line.line);
        if (!turn || (turn.history.length === 0 && (turn.restored ?? turn.text) === turn.text)) continue;
        if (!seen.repeats(fingerprint(turn.id))) sample.add(turn);
      } catch (error) {
        onFault(`${line.place}: ${(error as Error).message}`);
      }
    }
  }
  return sample.items();
}

function turnOf(value: unknown, lineNumber: number): SampledTurn | undefined {
  const logged = parseLogLine(value);
  if (logged) {
    if (logged.type !== 'decision' || logged.original === undefined) return undefined;
    const { id, session = id, history = [], original, restored = original } = logged;
    return { id: `${session}#${id}`, history, text: original, restored };
  }
  // A logger's output holds the rest of the app's lines too.
  if (typeof value === 'object' && value !== null && 'level' in value && !('text' in value)) return undefined;
  const fault = conversationFault(value);
  if (fault) throw new Error(fault);
  const { id = lineNumber, history, text } = value as Conversation & { id?: unknown };
  const content = fingerprint(JSON.stringify([id, history, text])).toString(36);
  return { id: `${String(id).split('#')[0]}#${content}`, history, text };
}
