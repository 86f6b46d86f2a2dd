import type { Conversation } from '@restitch/core';
import { bm25, type Search } from '../../retrieval/bm25.js';

const KEYWORDS = 5;
const CANDIDATES = 100;
const SEGMENTER = new Intl.Segmenter('zh', { granularity: 'word' });

/** The replies that a reranker chooses among, retrieved as in Wu et al. 2017. */
export class ReplyPool {
  private readonly search: Search;
  private readonly repliesWith: Map<string, string[]>;

  constructor(private readonly replies: readonly string[]) {
    this.search = bm25(replies.map((text, at) => ({ id: String(at), text })));
    this.repliesWith = Map.groupBy(
      replies.flatMap((reply) => [...new Set(wordsOf(reply))]),
      (word) => word,
    );
  }

  /** The history's top words by tf-idf, of those that some reply holds. */
  keywords(history: Conversation['history']): string[] {
    const weights = new Map<string, number>();
    for (const word of history.flatMap(({ text }) => wordsOf(text))) {
      const count = this.repliesWith.get(word)?.length;
      if (count) weights.set(word, (weights.get(word) ?? 0) + Math.log(this.replies.length / count));
    }
    return [...weights]
      .sort((a, b) => b[1] - a[1])
      .slice(0, KEYWORDS)
      .map(([word]) => word);
  }

  /** Best first, for the turn plus the history's keywords. What has been said already is left out. */
  candidates({ history, text }: Conversation): string[] {
    return this.search([text, ...this.keywords(history)].join(' '), CANDIDATES)
      .map((id) => this.replies[Number(id)] as string)
      .filter((reply) => !history.some((message) => message.text === reply));
  }
}

function wordsOf(text: string): string[] {
  return [...SEGMENTER.segment(text.toLowerCase())]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment);
}
