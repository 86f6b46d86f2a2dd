import type { Conversation, Restorer } from '@restitch/core';
import { wordKeys } from '@restitch/core/model';
import type { Random } from 'random-js';
import type { Row } from '../../rows/row.js';

const PICKED_ABOVE = 0.5;
const WRONG_RUN = 2;

/** How a pick stage errs on rows that it was not trained on. */
export interface PickErrors {
  /** The share of omitted words that it misses. */
  missed: number;
  /** How many wrong words it picks in a row, on average. */
  wrong: number;
}

/** PAC's pick stage: the history words that `picker` tags as needed and the turn lacks, oldest first. */
export async function pick(picker: Restorer, { history, text }: Conversation): Promise<string[]> {
  const answer = await picker.restore({ history, text }, {});
  if ('declined' in answer && answer.detail) throw new Error(`the pick stage failed: ${answer.detail}`);
  const words = (answer.picked ?? [])
    .filter(({ probability }) => probability > PICKED_ABOVE)
    .sort((a, b) => a.message - b.message || a.start - b.start);
  return lacking(
    text,
    words.flatMap((word) => wordKeys(word.text)),
  );
}

export async function measurePicks(picker: Restorer, rows: readonly Row[]): Promise<PickErrors> {
  let [wanted, right, picked] = [0, 0, 0];
  for (const row of rows) {
    const omitted = new Set(omittedRuns(row, historyWords(row)).flatMap(({ words }) => words));
    const picks = await pick(picker, row);
    wanted += omitted.size;
    picked += picks.length;
    right += picks.filter((word) => omitted.has(word)).length;
  }
  return { missed: (wanted - right) / (wanted || 1), wrong: (picked - right) / (rows.length || 1) };
}

/**
 * The picks of a training row: its reference's, with the pick stage's errors put in. That stage has been trained
 * on the row, so its own picks would be nearly perfect and teach the combine stage to trust them blindly.
 */
export function imitatePicks(row: Row, { missed, wrong }: PickErrors, random: Random): string[] {
  const history = historyWords(row);
  const runs = omittedRuns(row, history).filter(() => !random.bool(missed));
  const needed = new Set(wordKeys(row.restored));
  const spare = [...history.keys()].filter((at) => !needed.has(history[at] as string));
  for (let left = wrong / WRONG_RUN; left > 0 && spare.length > 0; left--) {
    if (!random.bool(Math.min(left, 1))) continue;
    const at = random.pick(spare);
    runs.push({ at, words: history.slice(at, at + WRONG_RUN) });
  }
  return lacking(
    row.text,
    runs.sort((a, b) => a.at - b.at).flatMap(({ words }) => words),
  );
}

function lacking(turn: string, words: string[]): string[] {
  const typed = new Set(wordKeys(turn));
  return [...new Set(words)].filter((word) => !typed.has(word));
}

function historyWords({ history }: Conversation): string[] {
  return history.flatMap(({ text, restored = text }) => wordKeys(restored));
}

/** The stretches of history that the reference adds to the turn, each where it runs longest. */
function omittedRuns({ text, restored }: Row, history: string[]): { at: number; words: string[] }[] {
  const reference = wordKeys(restored);
  const typed = new Set(wordKeys(text));
  const runs = [];
  for (let start = 0; start < reference.length;) {
    let longest = { at: 0, size: 0 };
    for (let at = 0; at < history.length && !typed.has(reference[start] as string); at++) {
      let size = 0;
      while (at + size < history.length && history[at + size] === reference[start + size]) size++;
      if (size > longest.size) longest = { at, size };
    }
    const words = reference.slice(start, start + longest.size).filter((word) => !typed.has(word));
    if (words.length > 0) runs.push({ at: longest.at, words });
    start += longest.size || 1;
  }
  return runs;
}
