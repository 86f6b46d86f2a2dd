export * from '@restitch/llm';
