import { failedGuard } from '@restitch/core';
import { confidenceOf, gate, loadRuntime, SpanModel } from '@restitch/core/model';
import type { Row } from '../rows/row.js';
import { isRight } from '../scores/is-right.js';
import { type Scores, score } from '../scores/score.js';
import { sameWords } from '../scores/tokens.js';
import { type Attempt, chooseThreshold, fitCalibration } from './calibrate.js';
import type { Source, Track } from './write-examples.js';

export interface Validation {
  name: string;
  rows: number;
  bestGuess: Scores;
  byDefault: Scores;
}

/** So that a large generated file doesn't outweigh real conversations. */
const MOST_ROWS = 600;

/** Runs an exported model over held-out rows, calibrates it on them and scores it. */
export async function validate(
  folder: string,
  sources: Source[],
  track: Track,
): Promise<{ calibration: number[]; threshold: number; validations: Validation[] }> {
  const model = await SpanModel.load(folder, await loadRuntime());
  const samples = sources.map(({ rows }) =>
    rows.filter((_, at) => at % Math.ceil(rows.length / MOST_ROWS) === 0),
  );
  const all = samples.flat();
  const attempts = new Map<Row, Attempt & { text: string }>();
  const bar = track('Calibrating', all.length);
  for (const [at, row] of all.entries()) {
    const { rewrite } = (row.history.length > 0 && !gate(row.text) && (await model.guess(row))) || {};
    if (rewrite && !failedGuard(row, rewrite.text)) {
      const right = isRight(row, rewrite.text, model.manifest.connectors);
      attempts.set(row, { ...rewrite, right });
    }
    bar.update(at + 1);
  }
  bar.stop();

  const calibration = fitCalibration([...attempts.values()]);
  // File by file, or the easy complete turns of a generated one would hide the faults on a real one.
  const thresholds = samples.map((rows) => {
    const complete = rows.filter((row) => sameWords(row.text, row.restored));
    return chooseThreshold(
      complete.flatMap((row) => attempts.get(row) ?? []),
      calibration,
      complete.length,
    );
  });
  const threshold = Math.max(...thresholds);
  const output = (row: Row, least: number): string => {
    const attempt = attempts.get(row);
    return attempt && confidenceOf(attempt.features, calibration) >= least ? attempt.text : row.text;
  };
  const validations = samples.map((rows, at) => ({
    name: sources[at]?.name as string,
    rows: rows.length,
    bestGuess: score(
      rows,
      rows.map((row) => output(row, 0)),
    ),
    byDefault: score(
      rows,
      rows.map((row) => output(row, threshold)),
    ),
  }));
  return { calibration, threshold, validations: validations.filter(({ rows }) => rows > 0) };
}
