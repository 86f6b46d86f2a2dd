import type { ClassifierFiles } from '@restitch/lab/papers/classifier';

export interface NetworkChoice {
  translator?: 'lstm' | 'transformer';
  classifier?: boolean;
}

/** The matchers of Mutal et al. that are trained in Python: sections 4.3, 4.2 and 4.4. */
export const NETWORKS = {
  lstm: { translator: 'lstm' },
  transformer: { translator: 'transformer' },
  'fine-tuned': { classifier: true },
  'lstm-hybrid': { translator: 'lstm', classifier: true },
} as const satisfies Record<string, NetworkChoice>;

export type NetworkName = keyof typeof NETWORKS;

export interface TranslatorModel {
  /** The words that it can read. */
  words: string[];
  /** Those of `Seq2Seq.load`, by name. */
  files: Record<string, Uint8Array>;
}

/** Trained networks, as plain data and typed arrays. The class after the last phrase is "none of them". */
export interface Networks {
  translator?: TranslatorModel;
  classifier?: ClassifierFiles;
}
