import { appendFileSync, closeSync, openSync } from 'node:fs';
import type { Vocabulary } from '@restitch/core/model';
import { MersenneTwister19937, Random } from 'random-js';
import type { Row } from '../rows/row.js';
import { toExample } from './example.js';
import { improvise } from './improvise.js';
import { vary } from './vary.js';

export interface Source {
  name: string;
  rows: Row[];
  /** How often an epoch holds each row; 0.5 takes half of them. */
  weight: number;
}

/** Opens a progress display. */
export type Track = (label: string, total: number) => { update(done: number): void; stop(): void };

interface ExampleOptions {
  vocabulary: Vocabulary;
  window: number;
  connectors: string[];
  /** Whether a teacher labels the examples, which lets them stray from the rows. */
  taught: boolean;
  epochs: number;
  seed: number;
  track: Track;
  log(message: string): void;
}

/** Writes every epoch's examples in training order, each repeat of a row varied afresh. */
export function writeExamples(file: string, sources: Source[], options: ExampleOptions): void {
  const { vocabulary, taught, epochs, seed, track, log } = options;
  const random = new Random(MersenneTwister19937.seed(seed));
  const plan = sources.flatMap(({ name, rows, weight }) => {
    const tally = { name, kept: 0, drawn: Math.round(rows.length * weight * epochs) };
    const shuffled = random.shuffle([...rows]);
    // Each source is spread evenly over the run, and no row comes twice before all have come once.
    return Array.from({ length: tally.drawn }, (_, at) => ({
      row: shuffled[at % rows.length] as Row,
      rows,
      tally,
      time: (at + random.real(0, 1)) / tally.drawn,
    }));
  });
  const tallies = new Set(plan.map(({ tally }) => tally));
  plan.sort((a, b) => a.time - b.time);

  const bar = track('Aligning', plan.length);
  const descriptor = openSync(file, 'w');
  for (const [at, { row, rows, tally }] of plan.entries()) {
    const drawn = taught ? improvise(row, random.pick(rows), random) : row;
    const example = toExample(vary(drawn, random), vocabulary, options);
    if (example) {
      appendFileSync(descriptor, new Uint8Array(example.buffer));
      tally.kept++;
    }
    if (at % 500 === 0) bar.update(at);
  }
  closeSync(descriptor);
  bar.update(plan.length);
  bar.stop();
  for (const { name, kept, drawn } of tallies)
    log(`${name}: ${kept} examples; ${drawn - kept} can't be built from their history`);
  if (![...tallies].some(({ kept }) => kept > 0)) throw new Error('no row is left to train on');
}
