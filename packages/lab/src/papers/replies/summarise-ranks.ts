import { type PairedInterval, pairedInterval } from '../../scores/paired-interval.js';
import type { Given, Ranks } from './rank-replies.js';

/** In percent of all turns. The last four sum to 100, and compare the true reply's rank with the original turn's. */
export interface RankSummary {
  turn: Given;
  /** Turns whose true reply ranks first. */
  first: number;
  /** `first` less that of the original turn. */
  gain: PairedInterval;
  better: number;
  same: number;
  worse: number;
  notRestored: number;
}

export function summariseRanks(turns: readonly Ranks[], given: Given): RankSummary {
  const wins = (of: Given): number[] => turns.map((turn) => (turn[of].rank === 1 ? 100 : 0));
  const share = (some: readonly unknown[]): number => (100 * some.length) / turns.length;
  const moves = turns
    .filter((turn) => turn[given].restored)
    .map((turn) => turn.original.rank - turn[given].rank);
  return {
    turn: given,
    first: share(wins(given).filter(Boolean)),
    gain: pairedInterval(wins(given), wins('original')),
    better: share(moves.filter((move) => move > 0)),
    same: share(moves.filter((move) => move === 0)),
    worse: share(moves.filter((move) => move < 0)),
    notRestored: 100 - share(moves),
  };
}
