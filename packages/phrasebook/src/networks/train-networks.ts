import { join } from 'node:path';
import { trainClassifier } from '@restitch/lab/papers/classifier';
import { type Trainer, trainerOf } from '@restitch/lab/papers/fit';
import { recipeFor } from '@restitch/lab/train/recipes';
import { joinedText, type Wording } from '../matchers/vectorizer.js';
import type { Phrase } from '../sources/corpus.js';
import type { NetworkChoice, Networks } from './networks.js';
import { trainTranslator } from './translator.js';

export interface NetworkSettings extends NetworkChoice {
  python?: string;
  work: string;
  /** The model that the classifier is fine-tuned from. */
  encoder?: string;
  epochs?: number;
}

const RATES = { lstm: 8e-3, transformer: 3e-3 };
const BATCH = 32;
const CLASSIFIER = { layers: 3, rate: 2e-4, batch: BATCH, seed: 1 };
const EPOCHS = { translator: 6, classifier: 3 };
/** A small source gets more passes, so that its network makes at least this many steps. */
const LEAST_STEPS = 200;

/** `groups` holds the wordings of each phrase, and then those of none. */
export function trainNetworks(
  groups: Wording[][],
  phrases: readonly Phrase[],
  language: string,
  { translator, classifier, python, work, encoder = recipeFor(language).encoder, epochs }: NetworkSettings,
): Networks {
  const rows = groups.flatMap((group, label) => group.map((wording) => [wording, label] as const));
  const trainer = (name: string): Trainer => trainerOf(join(work, name), python);
  const passes = (usual: number): number => epochs ?? Math.max(usual, (LEAST_STEPS * BATCH) / rows.length);
  const networks: Networks = {};
  if (translator) {
    const recipe = {
      network: translator,
      rate: RATES[translator],
      batch: BATCH,
      epochs: passes(EPOCHS.translator),
    };
    networks.translator = trainTranslator(rows, phrases, trainer(translator), recipe);
  }
  if (classifier) {
    const texts = rows.map(([wording, label]) => [joinedText(wording), label] as const);
    const recipe = {
      ...CLASSIFIER,
      encoder,
      language,
      classes: groups.length,
      epochs: passes(EPOCHS.classifier),
    };
    networks.classifier = trainClassifier(texts, trainer('classifier'), recipe);
  }
  return networks;
}
