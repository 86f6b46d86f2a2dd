export { type BuildOptions, type BuildReport, buildPhrasebook } from './build-phrasebook.js';
export { type Encoder, loadEncoder } from './encoder.js';
export {
  type Evaluation,
  evaluatePhrasebook,
  type LabelledTurn,
  type Scores,
} from './evaluate-phrasebook.js';
export {
  type Interview,
  loadPhrasebook,
  type MatchOptions,
  type Phrasebook,
  type PhrasebookOptions,
} from './phrasebook.js';
export type { MatcherChoice } from './recipes.js';
export type { SharedVariation } from './sources/corpus.js';
export type { Candidate, Match } from './turn-matcher.js';
