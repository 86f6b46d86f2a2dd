import MiniSearch from 'minisearch';
import { scoreWords } from '../scores/tokens.js';
import type { Passage } from './read-passages.js';

/** The ids of the best `count` passages, best first. */
export type Search = (query: string, count: number) => string[];

/** Okapi BM25 with its textbook parameters, over lower-case words and single Chinese characters. */
export function bm25(passages: readonly Passage[]): Search {
  const index = new MiniSearch<Passage>({
    fields: ['text'],
    tokenize: scoreWords,
    searchOptions: { bm25: { k: 1.2, b: 0.75, d: 0 } },
  });
  index.addAll(passages);
  return (query: string, count: number): string[] =>
    index
      .search(query)
      // MiniSearch multiplies BM25 by the number of words matched, which lets "the" and "of" outvote a name.
      .map(({ id, score, queryTerms }) => ({ id, score: score / queryTerms.length }))
      .sort((a, b) => b.score - a.score)
      .slice(0, count)
      .map(({ id }) => id);
}
