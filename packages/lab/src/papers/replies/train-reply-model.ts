import { isValidation } from '../../train/split.js';
import type { Trainer } from '../fit.js';
import { contests, rankOf } from './contests.js';
import { loadReplyModel } from './load-reply-model.js';
import type { Exchange } from './read-exchanges.js';
import type { Kind, Recipe } from './reply-model.js';
import { trainMmi } from './train-mmi.js';
import { trainSmn } from './train-smn.js';

export interface Validation {
  corpus: string;
  turns: number;
  /** The percentage of turns whose true reply ranks first among ten of its corpus. */
  first: number;
}

const HELD_OUT = 0.03;
const LEAST_REPLIES = 20;

/** Trains on most dialogues, writes the folder `out`, and scores it on the rest. */
export async function trainReplyModel(
  kind: Kind,
  exchanges: readonly Exchange[],
  out: string,
  trainer: Trainer,
  recipe: Recipe,
): Promise<Validation[]> {
  const { held = [], fitted = [] } = Object.groupBy(exchanges, (row) =>
    isValidation(row, HELD_OUT) ? 'held' : 'fitted',
  );
  const corpora = [...Map.groupBy(held, ({ corpus }) => corpus)]
    .filter(([, rows]) => new Set(rows.map(({ reply }) => reply)).size >= LEAST_REPLIES)
    .map(([corpus, rows]) => ({ corpus, rows: contests(rows, recipe.seed) }));
  if (corpora.length === 0) {
    throw new Error(
      `too few dialogues: the ${100 * HELD_OUT}% held out need ${LEAST_REPLIES} different replies in one file`,
    );
  }
  if (kind === 'smn') trainSmn(fitted, out, trainer, recipe);
  else
    await trainMmi(
      fitted,
      out,
      trainer,
      recipe,
      corpora.flatMap(({ rows }) => rows),
    );

  const model = await loadReplyModel(out);
  const validations: Validation[] = [];
  for (const { corpus, rows } of corpora) {
    let wins = 0;
    for (const row of rows) if (rankOf(await model.score(row, row.candidates)) === 1) wins++;
    validations.push({ corpus, turns: rows.length, first: (100 * wins) / rows.length });
  }
  await model.close();
  return validations;
}
