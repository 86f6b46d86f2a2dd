// Prints the rows of the tables in docs/phrasebook-accuracy.md.
import { join } from 'node:path';
import {
  type BuildOptions,
  type Evaluation,
  evaluatePhrasebook,
  type LabelledTurn,
  type Scores,
} from '@restitch/phrasebook';
import { buildAndLoad, exampleFile, flags, matchers, readTurns } from './setup.ts';

const printRow = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const percent = (share?: number | null): string =>
  typeof share === 'number' ? (100 * share).toFixed(1) : '-';
const rightShare = (scores: Scores | null): string => percent(scores && 1 - scores.sentenceErrorRate);

function defaultCells({ all, outOfScope, calibrationError }: Evaluation): string[] {
  return [rightShare(all), ...[all?.declined, outOfScope?.declined, calibrationError].map(percent)];
}

async function intents(folder: string): Promise<void> {
  for (const name of ['clinc150', 'banking77', ...(flags.encoder ? [] : ['nlpjs-fr'])]) {
    const turns = await readTurns(join(folder, `${name}.test.jsonl`));
    for (const matcher of matchers) {
      const book = await buildAndLoad(join(folder, `${name}.train.jsonl`), { matcher });
      const forced = await evaluatePhrasebook(book, turns, { threshold: 0 });
      printRow(name, matcher, rightShare(forced.all), ...defaultCells(await evaluatePhrasebook(book, turns)));
    }
  }
}

const TRAINING: [string, Partial<BuildOptions>][] = [
  ['sampled + ellipses, with filling', {}],
  ['sampled + ellipses', { fill: false }],
  ['sampled', { ellipsisCorpus: false, fill: false }],
  ['all', { underSampling: false, ellipsisCorpus: false, fill: false }],
  ['all + ellipses', { underSampling: false, fill: false }],
];

async function interview(): Promise<void> {
  const turns: LabelledTurn[] = await readTurns(exampleFile('pairs.test.jsonl'));
  const byDefault: string[][] = [];
  // The first two share their rows, so with --work each network is trained once.
  for (const [data, options] of flags.python ? TRAINING.slice(0, 2) : TRAINING) {
    for (const matcher of matchers) {
      const book = await buildAndLoad(exampleFile('interview.yaml'), { matcher, ...options });
      const { elliptical, all } = await evaluatePhrasebook(book, turns, { threshold: 0 });
      const measures = ['sentenceErrorRate', 'precision', 'recall', 'f1'] as const;
      printRow(
        matcher,
        data,
        ...measures.map((name) => `${elliptical?.[name].toFixed(3)} / ${all?.[name].toFixed(3)}`),
      );
      if (options.fill !== false)
        byDefault.push([matcher, ...defaultCells(await evaluatePhrasebook(book, turns))]);
      await book.close();
    }
  }
  console.log();
  for (const cells of byDefault) printRow(...cells);
}

await (flags.intents ? intents(flags.intents) : interview());
