import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { recipeFor } from '../../train/recipes.js';
import { type Example, fit, type Trainer } from '../fit.js';
import { Lexicon } from '../seq2seq/lexicon.js';
import type { Exchange } from './read-exchanges.js';
import { modelWords, type Recipe, writeManifest } from './reply-model.js';
import { SMN_FILE, SMN_TURNS, textIds, turnIds } from './smn.js';

const VOCABULARY = 5000;

/** Writes the folder `out` for `Smn.load`. The embeddings start from a pretrained multilingual encoder's. */
export function trainSmn(
  exchanges: readonly Exchange[],
  out: string,
  trainer: Trainer,
  recipe: Recipe,
): void {
  const lexicon = Lexicon.of(
    exchanges.map(({ reply }) => modelWords(reply)),
    VOCABULARY,
    0,
  );
  const corpora = [...new Set(exchanges.map(({ corpus }) => corpus))];
  const examples = exchanges.map(
    (exchange): Example => [
      [corpora.indexOf(exchange.corpus), ...turnIds(lexicon, exchange).flat()],
      textIds(lexicon, exchange.reply),
    ],
  );
  const { words } = lexicon;
  const { epochs = 1.5, seed } = recipe;
  const { encoder } = recipeFor('zh');
  const job = { epochs, seed, encoder, batch: 32, rate: 4e-3, turns: SMN_TURNS, words };
  fit('smn', job, examples, trainer);
  mkdirSync(out, { recursive: true });
  copyFileSync(join(trainer.work, SMN_FILE), join(out, SMN_FILE));
  writeManifest(out, 'smn', { words });
}
