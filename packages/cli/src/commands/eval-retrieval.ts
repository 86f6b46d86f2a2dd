import { readPassages } from '@restitch/lab/retrieval/read-passages';
import { type QueryKind, scoreRetrieval } from '@restitch/lab/retrieval/score-retrieval';
import type { Row } from '@restitch/lab/rows/row';
import { table } from '../table.js';

export interface RetrievalInput {
  rows: readonly Row[];
  /** Restitch's text for each row. */
  outputs: readonly string[];
  passagesFile: string;
}

const LABELS: [QueryKind, string][] = [
  ['raw', 'raw turn'],
  ['joined', 'last two turns'],
  ['restitch', 'Restitch'],
  ['reference', 'reference'],
];

const signed = (points: number): string => `${points < 0 ? '' : '+'}${points.toFixed(1)}`;

/** The retrieval part of `restitch eval`, for machines and for people. */
export async function evalRetrieval({
  rows,
  outputs,
  passagesFile,
}: RetrievalInput): Promise<{ json: unknown; text: string }> {
  const scores = scoreRetrieval(rows, outputs, await readPassages(passagesFile));
  const { queries, skipped, passages, k, recall, gain } = scores;
  const lines = LABELS.map(([kind, label]) => {
    if (kind === 'restitch') return [label, recall[kind], null, null];
    const { difference, low, high } = gain[kind];
    return [label, recall[kind], signed(difference), `${signed(low)} to ${signed(high)}`];
  });
  const left = skipped > 0 ? `; ${skipped} left out for having no relevant passage` : '';
  const header = ['query', `recall@${k}`, "Restitch's gain", '95% paired interval'];
  return {
    json: scores,
    text: `BM25 over ${passages} passages, ${queries} queries${left}\n${table([header, ...lines])}`,
  };
}
