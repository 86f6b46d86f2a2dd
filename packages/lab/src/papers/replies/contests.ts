import { MersenneTwister19937, Random } from 'random-js';
import type { Row } from '../../rows/row.js';
import { sameWords } from '../../scores/tokens.js';

/** A row with the replies to choose among, the true one first. */
export interface Contest extends Row {
  candidates: string[];
}

const DISTRACTORS = 9;

/** Sets each row's `reply` against its own `distractors` or, failing those, nine replies of other rows. */
export function contests(rows: readonly (Row & { distractors?: unknown })[], seed: number): Contest[] {
  const random = new Random(MersenneTwister19937.seed(seed));
  const pool = [...new Set(rows.map(({ reply }) => reply as string))];
  const bad = rows.find(({ reply }) => typeof reply !== 'string');
  if (bad) throw new Error(`row ${bad.id}: "reply" must be a string: the true next message`);

  function draw(reply: string): string[] {
    const drawn = new Set<string>();
    const tried = new Set<string>();
    while (drawn.size < DISTRACTORS) {
      if (tried.size === pool.length) {
        throw new Error(`rows without "distractors" need ${DISTRACTORS + 1} different replies among them`);
      }
      const other = random.pick(pool);
      tried.add(other);
      if (!sameWords(other, reply)) drawn.add(other);
    }
    return [...drawn];
  }

  return rows.map((row) => {
    const { id, reply = '', distractors = draw(reply) } = row;
    if (
      !Array.isArray(distractors) ||
      !distractors[0] ||
      distractors.some((text) => typeof text !== 'string')
    ) {
      throw new Error(`row ${id}: "distractors" must be a list of strings`);
    }
    return { ...row, candidates: [reply, ...distractors] };
  });
}

/** The true reply's place, from 1. It loses ties, so a model that can't tell replies apart earns nothing. */
export function rankOf([truth = Number.NaN, ...others]: readonly number[]): number {
  return 1 + others.filter((score) => !(score < truth)).length;
}
