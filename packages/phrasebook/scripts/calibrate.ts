// Fits the calibrations in src/recipes.ts, on the example's development pairs or on held-out parts of the intent
// sets' training files. It reads no test file.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LabelledTurn } from '@restitch/phrasebook';
import { buildAndLoad, exampleFile, flags, matchers, readTurns, scratch } from './setup.ts';

interface Split {
  source: string;
  heldOut: LabelledTurn[];
}

/** Holds out every fifth row, and every tenth intent as out of scope. */
async function split(name: string): Promise<Split> {
  const rows = await readTurns(join(flags.intents!, `${name}.train.jsonl`));
  const intents = [...new Set(rows.map(({ phrase }) => phrase))].sort();
  const unknown = new Set(intents.filter((_, at) => at % 10 === 5));
  const kept = rows.filter(({ phrase }, at) => at % 5 !== 0 && !unknown.has(phrase));
  const source = join(scratch, `${name}.jsonl`);
  writeFileSync(
    source,
    kept.map(({ text, phrase }) => `${JSON.stringify({ text, intent: phrase })}\n`).join(''),
  );
  const heldOut = rows
    .filter((_, at) => at % 5 === 0)
    .map((row) => (unknown.has(row.phrase) ? { ...row, phrase: null } : row));
  return { source, heldOut };
}

const splits: Split[] = flags.intents
  ? await Promise.all(['clinc150', 'banking77', ...(flags.encoder ? [] : ['nlpjs-fr'])].map(split))
  : [{ source: exampleFile('interview.yaml'), heldOut: await readTurns(exampleFile('pairs.dev.jsonl')) }];

for (const matcher of matchers) {
  // `right` is -1 where no candidate is. Each set weighs the same, whatever its size.
  const turns: { scores: number[]; right: number; weight: number }[] = [];
  const accuracies: string[] = [];
  for (const { source, heldOut } of splits) {
    const book = await buildAndLoad(source, { matcher });
    let hits = 0;
    for (const { text, history, phrase } of heldOut) {
      const { candidates } = await book.match(text, { history });
      const right = candidates.findIndex((candidate) => candidate.phrase === phrase);
      if (right === 0) hits++;
      turns.push({ scores: candidates.map(({ score }) => score), right, weight: 1 / heldOut.length });
    }
    accuracies.push(((100 * hits) / heldOut.filter(({ phrase }) => phrase !== null).length).toFixed(1));
  }

  const loss = (scale: number, none: number): number =>
    turns.reduce((sum, { scores, right, weight }) => {
      const odds = scores.map((score) => Math.exp(scale * (score - none)));
      return sum - weight * Math.log(1e-4 + (odds[right] ?? 1) / odds.reduce((total, one) => total + one, 1));
    }, 0);
  let best = { scale: 10, none: 0.3, loss: Infinity };
  for (let round = 0; round < 4; round++) {
    for (let step = 1; step < 100; step++) {
      for (const { scale, none } of [
        { ...best, none: step / 100 },
        { ...best, scale: step },
      ]) {
        const found = loss(scale, none);
        if (found < best.loss) best = { scale, none, loss: found };
      }
    }
  }
  console.log(
    `${matcher}: scale ${best.scale}, none ${best.none}, log loss ${best.loss.toFixed(3)}, accuracy ${accuracies.join(', ')}`,
  );
}
