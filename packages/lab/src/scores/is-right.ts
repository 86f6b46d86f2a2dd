import type { Row } from '../rows/row.js';
import { sameWords, scoreWords } from './tokens.js';

const LEAST_OVERLAP = 0.75;

/**
 * Whether a rewrite does the reference's job: the turn needed one, and the words that it adds and drops are
 * mostly the reference's (Dice overlap of at least 0.75, connectors and word order apart). Exact match would
 * count "Rome's weather" against "the weather in Rome".
 */
export function isRight(row: Row, output: string, connectors: readonly string[]): boolean {
  if (sameWords(output, row.restored)) return true;
  if (sameWords(row.text, row.restored)) return false;
  const ignored = new Set(connectors.flatMap(scoreWords));
  const content = (text: string): string[] => scoreWords(text).filter((word) => !ignored.has(word));
  const typed = content(row.text);
  const edits = (text: string): Set<string> => {
    const words = content(text);
    const added = words.filter((word) => !typed.includes(word)).map((word) => `+${word}`);
    return new Set([...added, ...typed.filter((word) => !words.includes(word))]);
  };
  const [ours, theirs] = [edits(output), edits(row.restored)];
  const shared = [...ours].filter((edit) => theirs.has(edit)).length;
  return 2 * shared >= LEAST_OVERLAP * (ours.size + theirs.size);
}
