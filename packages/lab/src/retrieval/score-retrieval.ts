import type { Row } from '../rows/row.js';
import { type PairedInterval, pairedInterval } from '../scores/paired-interval.js';
import { bm25 } from './bm25.js';
import type { Passage } from './read-passages.js';

/** What is searched for: the turn, the user's last two turns, Restitch's text, or the row's reference. */
export type QueryKind = 'raw' | 'joined' | 'restitch' | 'reference';

export interface RetrievalScores {
  /** The rows that were scored: those with a relevant passage. */
  queries: number;
  skipped: number;
  passages: number;
  k: number;
  /** The mean percentage of a row's relevant passages among the first `k` results. */
  recall: Record<QueryKind, number>;
  /** Restitch's recall less each of the others, in points. */
  gain: Record<Exclude<QueryKind, 'restitch'>, PairedInterval>;
}

const K = 5;

/** Scores BM25 retrieval. Each row lists its passages' ids in `relevant`, and has one of `outputs`. */
export function scoreRetrieval(
  rows: readonly Row[],
  outputs: readonly string[],
  passages: readonly Passage[],
): RetrievalScores {
  const ids = new Set(passages.map(({ id }) => id));
  const queries = rows
    .map((row, at) => ({ ...row, output: outputs[at] as string, relevant: relevantTo(row, ids) }))
    .filter(({ relevant }) => relevant.size > 0);
  if (queries.length === 0) throw new Error('No row has a passage id in "relevant"');

  const search = bm25(passages);
  const recalls = (query: (row: (typeof queries)[number]) => string): number[] =>
    queries.map(
      (row) => (100 * search(query(row), K).filter((id) => row.relevant.has(id)).length) / row.relevant.size,
    );
  const raw = recalls(({ text }) => text);
  const joined = recalls(
    ({ history, text }) => `${history.findLast(({ role }) => role === 'user')?.text ?? ''} ${text}`,
  );
  const restitch = recalls(({ output }) => output);
  const reference = recalls(({ restored }) => restored);

  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
  return {
    queries: queries.length,
    skipped: rows.length - queries.length,
    passages: passages.length,
    k: K,
    recall: { raw: mean(raw), joined: mean(joined), restitch: mean(restitch), reference: mean(reference) },
    gain: {
      raw: pairedInterval(restitch, raw),
      joined: pairedInterval(restitch, joined),
      reference: pairedInterval(restitch, reference),
    },
  };
}

function relevantTo(row: Row & { relevant?: unknown }, ids: ReadonlySet<string>): Set<string> {
  if (!Array.isArray(row.relevant))
    throw new Error(`Row ${row.id}: "relevant" must be a list of passage ids`);
  const relevant = row.relevant.map(String);
  const missing = relevant.find((id) => !ids.has(id));
  if (missing !== undefined) throw new Error(`Row ${row.id}: no passage has the id "${missing}"`);
  return new Set(relevant);
}
