import type { Weights } from './matchers/blend.js';
import type { MatcherName } from './matchers/matchers.js';
import type { NetworkName } from './networks/networks.js';
import type { Corpus } from './sources/corpus.js';

/** Turns scores into confidences: a softmax at this `scale`, in which "none of them" has the score `none`. */
export interface Calibration {
  scale: number;
  none: number;
}

/** A choice of matchers, and the calibration of their blended score. */
export interface Recipe {
  weights: Weights;
  calibration: Calibration;
}

export type MatcherChoice = MatcherName | NetworkName | 'hybrid';

const recipe = (weights: Weights, scale: number, none: number): Recipe => ({
  weights,
  calibration: { scale, none },
});

/** A network scores phrases; a grammar's values are told apart as by default. */
const network = (scale: number, none: number): Recipe => recipe({ linear: 0.5, tfidf: 0.5 }, scale, none);

const NETWORK_RECIPES: Record<NetworkName, Recipe> = {
  lstm: network(8, 0.67),
  transformer: network(8, 0.66),
  'fine-tuned': network(11, 0.73),
  'lstm-hybrid': network(9, 0.66),
};

/**
 * The calibrations are what `scripts/calibrate.ts` fits on held-out rows. They are not fitted to each phrasebook:
 * rows held out of a grammar are far easier than what people say.
 */
export const RECIPES: Record<Corpus['kind'], Record<MatcherChoice | 'encoder-hybrid', Recipe>> = {
  grammar: {
    tfidf: recipe({ tfidf: 1 }, 26, 0.47),
    linear: recipe({ linear: 1 }, 17, 0.25),
    neighbours: recipe({ neighbours: 1 }, 23, 0.82),
    classifier: recipe({ classifier: 1 }, 10, 0.3),
    hybrid: recipe({ linear: 0.5, tfidf: 0.5 }, 28, 0.36),
    'encoder-hybrid': recipe({ linear: 0.4, tfidf: 0.4, classifier: 0.2 }, 20, 0.34),
    ...NETWORK_RECIPES,
  },
  examples: {
    tfidf: recipe({ tfidf: 1 }, 20, 0.41),
    linear: recipe({ linear: 1 }, 10, 0.31),
    neighbours: recipe({ neighbours: 1 }, 20, 0.66),
    classifier: recipe({ classifier: 1 }, 8, 0.45),
    // No share of tf-idf did better on held-out examples.
    hybrid: recipe({ linear: 1 }, 10, 0.31),
    'encoder-hybrid': recipe({ linear: 0.25, classifier: 0.25, neighbours: 0.5 }, 13, 0.53),
    // As fitted on the example grammar.
    ...NETWORK_RECIPES,
  },
};
