import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Restorer } from '@restitch/core';
import { MersenneTwister19937, Random } from 'random-js';
import type { Row } from '../../rows/row.js';
import { isValidation } from '../../train/split.js';
import type { Source } from '../../train/write-examples.js';
import type { Trainer } from '../fit.js';
import type { Pair } from '../seq2seq/seq2seq.js';
import { trainSeq2Seq } from '../seq2seq/train-seq2seq.js';
import { KINDS, type Kind } from './kinds.js';
import { RESTORER_FILE, RESTORER_FORMAT } from './paper-restorer.js';
import { imitatePicks, measurePicks, type PickErrors } from './picks.js';
import { sourceTokens, tokensOf, withPicks } from './source-tokens.js';

export interface RestorersOptions extends Trainer {
  sources: Source[];
  /** Gets a folder for each kind. */
  out: string;
  kinds: Kind[];
  /** PAC's pick stage. */
  picker: Restorer;
  epochs: number;
  seed: number;
  log(message: string): void;
}

/** The dialogues that `restitch train` holds out by default, so that the pick stage has not seen them. */
const HELD_OUT = 0.05;
const MEASURED_ROWS = 300;
const RECIPE = { width: 128, vocabulary: 2000, batch: 48, rate: 8e-3 };
const NUMBERED = 24;

/** Trains Pan et al.'s restorers one after another, each on the same draw of rows. */
export async function trainRestorers(options: RestorersOptions): Promise<void> {
  const { sources, out, kinds, picker, epochs, seed, python, script, work, log } = options;
  for (const kind of kinds) {
    const { title, numbered, copy } = KINDS[kind];
    log(title);
    const pairs: Pair[][] = [];
    for (const { name, rows, weight } of sources) {
      const { held = [], kept = [] } = Object.groupBy(rows, (row) =>
        isValidation(row, HELD_OUT) ? 'held' : 'kept',
      );
      const random = new Random(MersenneTwister19937.seed(seed));
      random.shuffle(kept);
      const drawn = Array.from(
        { length: Math.round(kept.length * weight) },
        (_, at) => kept[at % kept.length] as Row,
      );
      const errors = kind === 'pac' ? await measurePicks(picker, held.slice(0, MEASURED_ROWS)) : undefined;
      if (errors)
        log(
          `${name}: the pick stage misses ${(100 * errors.missed).toFixed(0)}% of omitted words, and adds ${errors.wrong.toFixed(2)} wrong ones a row`,
        );
      pairs.push(drawn.flatMap((row) => toPairs(row, errors, random)));
    }
    const recipe = { ...RECIPE, copy, unknowns: numbered ? NUMBERED : 0, epochs, seed };
    trainSeq2Seq(pairs.flat(), join(out, kind), { python, script, work: join(work, kind) }, recipe);
    writeFileSync(join(out, kind, RESTORER_FILE), `${JSON.stringify({ format: RESTORER_FORMAT, kind })}\n`);
  }
}

function toPairs(row: Row, errors: PickErrors | undefined, random: Random): Pair[] {
  const source = sourceTokens(row);
  if (!source) return [];
  return [[errors ? withPicks(source, imitatePicks(row, errors, random)) : source, tokensOf(row.restored)]];
}
