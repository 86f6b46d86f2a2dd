import type { DocumentInterface } from '@langchain/core/documents';
import { type Runnable, type RunnableInterface, RunnableSequence } from '@langchain/core/runnables';
import type { Decision } from '@restitch/core';
import { type LangChainOptions, restitch, type TurnInput, type WithRestitch } from './runnable.js';

export interface RetrieverOptions extends LangChainOptions {
  retriever: RunnableInterface<string, DocumentInterface[]>;
  /** Accepted, so that only the import has to change, and never called. */
  llm?: unknown;
  /** Accepted and unused, like `llm`. */
  rephrasePrompt?: unknown;
}

/**
 * Takes the place of LangChain's function of this name, and needs no LLM.
 *
 * @example const chain = await createHistoryAwareRetriever({ retriever });
 */
export async function createHistoryAwareRetriever({
  retriever,
  llm: _llm,
  rephrasePrompt: _rephrasePrompt,
  ...options
}: RetrieverOptions): Promise<Runnable<TurnInput, DocumentInterface[]> & WithRestitch> {
  if (!retriever)
    throw new TypeError('retriever must be a retriever, or a Runnable from a query to documents');
  const decide = restitch(options);
  const query = ({ applied, text, original }: Decision): string => (applied ? text : original);
  const chain = RunnableSequence.from<TurnInput, DocumentInterface[]>([decide, query, retriever]);
  return Object.assign(chain.withConfig({ runName: 'history_aware_retriever' }), {
    restitch: decide.restitch,
  });
}
