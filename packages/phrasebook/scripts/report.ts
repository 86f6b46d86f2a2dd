// Prints the rows of the tables in docs/phrasebook-accuracy.md.
import { join } from 'node:path';
import { type BuildOptions, evaluatePhrasebook, type LabelledTurn, type Scores } from '@restitch/phrasebook';
import { buildAndLoad, exampleFile, flags, matchers, readTurns } from './setup.js';

const printRow = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const percent = (share?: number | null): string =>
  typeof share === 'number' ? (100 * share).toFixed(1) : '-';
const rightShare = (scores: Scores | null): string => percent(scores && 1 - scores.sentenceErrorRate);

async function intents(folder: string): Promise<void> {
  for (const name of ['clinc150', 'banking77', ...(flags.encoder ? [] : ['nlpjs-fr'])]) {
    const turns = await readTurns(join(folder, `${name}.test.jsonl`));
    for (const matcher of matchers) {
      const book = await buildAndLoad(join(folder, `${name}.train.jsonl`), { matcher });
      const forced = await evaluatePhrasebook(book, turns, { threshold: 0 });
      const { all, outOfScope, calibrationError } = await evaluatePhrasebook(book, turns);
      printRow(
        name,
        matcher,
        rightShare(forced.all),
        rightShare(all),
        percent(all?.declined),
        percent(outOfScope?.declined),
        percent(calibrationError),
      );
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
  for (const [data, options] of TRAINING) {
    for (const matcher of matchers) {
      const book = await buildAndLoad(exampleFile('interview.yaml'), { matcher, ...options });
      const { elliptical, all } = await evaluatePhrasebook(book, turns, { threshold: 0 });
      const measures = ['sentenceErrorRate', 'precision', 'recall', 'f1'] as const;
      printRow(
        matcher,
        data,
        ...measures.map((name) => `${elliptical?.[name].toFixed(3)} / ${all?.[name].toFixed(3)}`),
      );
    }
  }
}

await (flags.intents ? intents(flags.intents) : interview());
