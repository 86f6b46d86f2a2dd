export { asksLlm } from './asks-llm.js';
export { type HybridOptions, hybridRestorer } from './hybrid-restorer.js';
export { type LlmOptions, llmRestorer } from './llm-restorer.js';
