export type { ChatHistory } from './read-history.js';
export { createHistoryAwareRetriever, type RetrieverOptions } from './retriever.js';
export { type LangChainOptions, restitch, type TurnInput, type WithRestitch } from './runnable.js';
