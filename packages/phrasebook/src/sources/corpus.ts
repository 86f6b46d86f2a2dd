import type { WordLists } from '../language/word-lists.js';

/** An approved sentence, or an intent. */
export interface Phrase {
  text: string;
  translations: Record<string, string>;
  /** What a fragment that follows it is joined to: the core sentence, or an intent's first example. */
  sentence: string;
  /** None for an intent. A second frame takes apart the values that hold variables themselves, as "for $n days" does. */
  frames: Frame[];
}

/** A core sentence as a template and its values. */
export interface Frame {
  template: number;
  /** Indexes into the corpus's values. */
  values: number[];
}

/** A fragment after a sentence. */
export interface EllipsisRow {
  context: string;
  text: string;
  phrase: number;
}

/** A wording that belongs to more than one phrase. */
export interface SharedVariation {
  text: string;
  phrases: { text: string; place: string }[];
}

/** What a source gives to train on. */
export interface Corpus {
  kind: 'grammar' | 'examples';
  language?: string;
  words: Partial<WordLists>;
  phrases: Phrase[];
  /** The wordings of each phrase. */
  rows: string[][];
  outOfScope: string[];
  /** The wordings of each value of each variable. */
  values: { variable: string; rows: string[] }[];
  ellipses: EllipsisRow[];
  /** How many wordings the source holds, before any sampling. */
  variations: number;
  shared: SharedVariation[];
}
