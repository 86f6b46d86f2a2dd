import type { DetectorModel } from './ellipsis-detector.js';
import type { WordLists } from './language/word-lists.js';
import type { MarkGuard } from './mark-guard.js';
import type { Blend } from './matchers/blend.js';
import type { Networks } from './networks/networks.js';
import type { Calibration } from './recipes.js';
import type { Corpus, Phrase } from './sources/corpus.js';

export interface GuardedPhrase extends Phrase {
  guard: MarkGuard;
  /** Whether any of its wordings is negated. */
  negatable: boolean;
}

/** All that a phrasebook folder holds. */
export interface Model {
  name: string;
  kind: Corpus['kind'];
  language?: string;
  words: Partial<WordLists>;
  /** Words that follow a number in some phrase. */
  units: string[];
  phrases: GuardedPhrase[];
  /** Each wording seen in training, with its phrases; none for an out-of-scope example. */
  wordings: [string, number[]][];
  /** What each value of each variable is about. */
  valueWords: string[][];
  detector: DetectorModel;
  /** Empty where `networks` score the phrases. */
  phraseBlend: Blend;
  networks?: Networks;
  /** Compare phrases with a context, and a fragment with values. Without them it is only joined, as in the paper. */
  fragments?: { sentences: Blend; values?: Blend };
  calibration: Calibration;
  encoder?: string;
}
