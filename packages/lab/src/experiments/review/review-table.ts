import type { ReviewTurn } from './review-file.js';

export const REVIEW_COLUMNS = {
  better: 'Better',
  similar: 'Similar',
  worse: 'Worse',
  notRestored: 'Not restored',
  waiting: 'To judge',
} as const;

export type Standing = keyof typeof REVIEW_COLUMNS;
export type ReviewTable = { key: Standing; label: string; turns: number; percent: number }[];

/** What restoration did to the reply. Two equal replies need no judge. */
export function standing({ replies, choice }: ReviewTurn): Standing {
  if (!replies) return 'notRestored';
  if (replies.a === replies.b || choice === 'similar') return 'similar';
  if (!choice) return 'waiting';
  return choice === replies.restored ? 'better' : 'worse';
}

/** Tables 6 and 7 of Pan et al. (2019): each standing as a percentage of all sampled turns. */
export function reviewTable(turns: Iterable<ReviewTurn>): ReviewTable {
  const standings = Array.from(turns, standing);
  return (Object.keys(REVIEW_COLUMNS) as Standing[]).map((key) => {
    const count = standings.filter((found) => found === key).length;
    return {
      key,
      label: REVIEW_COLUMNS[key],
      turns: count,
      percent: (100 * count) / (standings.length || 1),
    };
  });
}
